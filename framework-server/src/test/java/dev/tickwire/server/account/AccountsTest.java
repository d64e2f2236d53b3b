package dev.tickwire.server.account;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.message.Request;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Identity;
import dev.tickwire.net.NetEvent;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.login.LoginRefusal;
import dev.tickwire.net.login.LoginRequest;
import dev.tickwire.net.room.Room;
import dev.tickwire.net.testkit.Conditioner;
import dev.tickwire.net.testkit.LinkModel;
import dev.tickwire.net.testkit.TestHost;
import dev.tickwire.net.testkit.TestNetwork;
import dev.tickwire.net.transport.Network;
import dev.tickwire.server.jdbc.Database;
import dev.tickwire.server.work.BlockingPool;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

@Isolated("One test takes over the log")
class AccountsTest {
    private static final Protocol PROTOCOL =
            Protocol.builder().add(WhoAmI.class, Motd.class).build();
    private static final String PASSWORD = "correct horse";
    private static final String TCP = "tcp://server:1";
    private static final String TLS = "tls://server:2";

    private final TestNetwork network = TestNetwork.seeded(1);
    private final List<Object> reachedServer = new ArrayList<>();
    private final List<NetEvent> events = new ArrayList<>();

    @TempDir
    Path folder;

    private Database database;
    private NetServer server;

    record WhoAmI() implements Request<Identity> {}

    record Motd() implements Request<Done> {}

    private void serve(UnaryOperator<Accounts.Builder> settings) {
        serveAtFullCost(accounts -> settings.apply(accounts.hashCost(8, 1)));
    }

    private void serveAtFullCost(UnaryOperator<Accounts.Builder> settings) {
        database = Database.builder(folder).inline().open();
        server = NetServer.builder(PROTOCOL)
                .network(network.remoteHost())
                .listen(TCP, TLS)
                .intercept((session, message) -> {
                    reachedServer.add(message);
                    return null;
                })
                .install(settings.apply(Accounts.builder().passwords(database).pool(BlockingPool.inline()))
                        .build())
                .onRequest(WhoAmI.class, (session, request) -> Reply.reply(Accounts.player(session)))
                .onRequest(Motd.class, (session, request) -> Reply.done())
                .room("table", () -> new Room() {})
                .onStop(database::close)
                .start();
        network.await(local().register("Ada", PASSWORD)).value();
        reachedServer.clear();
    }

    @AfterEach
    void stop() {
        if (server != null) {
            server.close();
        }
    }

    private NetManager connect(NetManager.Builder builder, String address, String... fallbacks) {
        NetManager net = builder.executor(Runnable::run).build();
        net.addEventListener(events::add);
        net.connect(address, fallbacks);
        return net;
    }

    private static NetManager.Builder on(Network host) {
        return NetManager.builder(PROTOCOL).network(host);
    }

    private NetManager local() {
        return connect(on(network.host()), TCP);
    }

    private String outcome(CompletableFuture<? extends Reply<?>> request) {
        Reply<?> reply = network.await(request);
        return reply.isOk() ? "OK" : reply.refusal().code();
    }

    private List<CloseReason.Code> closings() {
        return events.stream()
                .flatMap(event -> event instanceof NetEvent.Closed closed
                        ? Stream.of(closed.reason().code())
                        : Stream.empty())
                .toList();
    }

    @Test
    void onlyPublicMessagesWorkOutsideALogin() {
        serve(accounts -> accounts.allowBeforeLogin(Motd.class));
        NetManager net = local();
        assertThat(outcome(net.request(new Motd()))).isEqualTo("OK");
        assertThat(outcome(net.join("table"))).isEqualTo("NOT_LOGGED_IN");

        net.login("ada", PASSWORD);
        assertThat(outcome(net.join("table"))).as("sent behind the login").isEqualTo("OK");
        assertThat(net.room().me().name()).isEqualTo("Ada");
        assertThat(Accounts.player(
                        server.rooms().all().iterator().next().players().get(0)))
                .isEqualTo(network.await(net.request(new WhoAmI())).value());
        assertThat(outcome(net.login("Ada", PASSWORD))).isEqualTo("ALREADY_LOGGED_IN");

        assertThat(outcome(net.request(new LoginRequest.Logout()))).isEqualTo("OK");
        assertThat(net.room()).isNull();
        assertThat(outcome(net.request(new WhoAmI()))).isEqualTo("NOT_LOGGED_IN");
        assertThat(outcome(local().login("Ada", PASSWORD))).isEqualTo("OK");
        assertThat(closings()).isEmpty();
    }

    @Test
    void badNamesAndPasswordsAreRefusedWithTheirCause() {
        serve(accounts -> accounts);
        NetManager net = local();
        for (String name : Arrays.asList(null, "", "  ", "a\nb", "x".repeat(33), "\u200d", "a\u202eb", "\u3164")) {
            assertThat(outcome(net.register(name, PASSWORD))).as(name).isEqualTo("INVALID_NAME");
        }
        for (String password : Arrays.asList(null, "7 chars", "🎮".repeat(7), "x".repeat(1025))) {
            assertThat(outcome(net.register("Bob", password))).isEqualTo("INVALID_PASSWORD");
        }
        assertThat(outcome(net.register("A\u200dda", PASSWORD))).isEqualTo("NAME_TAKEN");
        assertThat(network.await(net.login("Nobody", PASSWORD)))
                .isEqualTo(network.await(net.login("Ada", "wrong")))
                .isEqualTo(network.await(net.login(null, null)));
        assertThat(outcome(net.request(new LoginRequest.GuestLogin("Bob")))).isEqualTo("NOT_OFFERED");
    }

    @Test
    void aDisplacedSessionIsToldWhyAndStaysOutEvenIfItWasOffline() {
        serve(accounts -> accounts);
        Conditioner link = network.link(LinkModel.perfect());
        NetManager first = connect(on(link), TCP);
        assertThat(outcome(first.login("Ada", PASSWORD))).isEqualTo("OK");
        link.setOffline(true);
        link.cut();
        assertThat(outcome(local().login("Ada", PASSWORD))).isEqualTo("OK");
        NetManager third = local();
        assertThat(outcome(third.login("Ada", PASSWORD))).isEqualTo("OK");
        network.advance(ofSeconds(10));
        link.setOffline(false);
        network.advance(ofMinutes(1));

        assertThat(closings()).containsExactly(CloseReason.Code.REPLACED, CloseReason.Code.REPLACED);
        assertThat(first.state()).isEqualTo(NetManager.State.DISCONNECTED);
        assertThat(outcome(third.request(new WhoAmI()))).isEqualTo("OK");
    }

    @Test
    void ofSimultaneousLoginsOneRemains() {
        serve(accounts -> accounts);
        IntStream.range(0, 4).forEach(i -> local().login("Ada", PASSWORD));
        network.advance(ofSeconds(5));
        assertThat(server.sessions())
                .filteredOn(session -> session.identity() != null)
                .hasSize(1);
        assertThat(closings()).hasSize(3);
    }

    @Test
    void guessingIsSlowedWithoutLockingTheOwnerOut() {
        serve(accounts -> accounts);
        TestHost guesser = network.remoteHost();
        List<CompletableFuture<Reply<Identity>>> guesses = IntStream.range(0, 8)
                .mapToObj(i -> connect(on(guesser), TLS).login("ada", "guess " + i))
                .toList();
        assertThat(guesses.stream().map(this::outcome))
                .filteredOn("WRONG_CREDENTIALS"::equals)
                .hasSize(5);
        NetManager net = connect(on(guesser), TLS);
        assertThat(network.await(net.login("ADA", PASSWORD)).refusal().reason()).endsWith("try again in 30 s");
        assertThat(outcome(connect(on(network.remoteHost()), TLS).login("Ada", PASSWORD)))
                .isEqualTo("OK");
        network.advance(ofSeconds(30));
        assertThat(outcome(net.login("Ada", PASSWORD))).isEqualTo("OK");
    }

    @Test
    void aClientSendsNoPasswordOverAnOpenLink() {
        serve(Accounts.Builder::allowPlaintextPasswords);
        NetManager early = connect(on(network.remoteHost()), TCP);
        assertThat(network.await(early.login("Ada", PASSWORD)).refusal().reason())
                .contains("unencrypted");

        NetManager late = connect(on(network.remoteHost()), TCP);
        network.await(() -> late.state() == NetManager.State.CONNECTED);
        assertThat(outcome(late.login("Ada", PASSWORD))).isEqualTo("NOT_PRIVATE");
        assertThat(late.send(new LoginRequest.Register("Bob", PASSWORD)).isQueued())
                .isFalse();
        network.advance(ofSeconds(1));
        assertThat(reachedServer).isEmpty();

        assertThat(outcome(connect(on(network.remoteHost()).allowPlaintextPasswords(), TCP)
                        .login("Ada", PASSWORD)))
                .isEqualTo("OK");
    }

    @Test
    void aSessionWithAPasswordDoesNotResumeOverAnOpenFallback() {
        serve(Accounts.Builder::allowPlaintextPasswords);
        Conditioner link =
                network.link(network.remoteHost(), LinkModel.perfect().withRoundTrip(ofMillis(100)));
        NetManager net = connect(on(link), TLS, TCP);
        network.await(() -> net.state() == NetManager.State.CONNECTED);
        link.block("tls");
        link.cut();
        CompletableFuture<Reply<Identity>> login = net.login("Ada", PASSWORD);
        network.advance(ofSeconds(12));
        assertThat(reachedServer).isEmpty();
        link.block();
        assertThat(outcome(login)).isEqualTo("OK");
    }

    @Test
    void aServerTakesNoPasswordOverAnOpenLink() {
        serve(accounts -> accounts);
        NetManager careless = connect(on(network.remoteHost()).allowPlaintextPasswords(), TCP);
        assertThat(outcome(careless.login("Ada", PASSWORD))).isEqualTo("NOT_PRIVATE");
        assertThat(outcome(careless.register("Bob", PASSWORD))).isEqualTo("NOT_PRIVATE");
    }

    @Test
    void aGameBringsItsOwnCheckGuestsAndBans() {
        serve(accounts -> accounts.guests()
                .identityCheck(token -> token.startsWith("ticket-")
                        ? Reply.reply(new Identity("shop:" + token, token))
                        : Reply.refuse(LoginRefusal.WRONG_CREDENTIALS, "The ticket is not valid"))
                .onLogin((session, player) ->
                        completedFuture(player.name().equals("ticket-13") ? Reply.refuse("Banned") : Reply.done())));
        NetManager net = local();
        assertThat(outcome(net.request(new LoginRequest.TokenLogin("forged")))).isEqualTo("WRONG_CREDENTIALS");
        assertThat(outcome(net.request(new LoginRequest.TokenLogin("ticket-13"))))
                .isEqualTo("REFUSED");
        assertThat(outcome(net.request(new WhoAmI()))).isEqualTo("NOT_LOGGED_IN");
        assertThat(network.await(net.request(new LoginRequest.TokenLogin("ticket-7")))
                        .value()
                        .id())
                .isEqualTo("shop:ticket-7");
        assertThat(network.await(local().request(new LoginRequest.GuestLogin("Ada")))
                        .value()
                        .name())
                .isEqualTo("Ada (guest)");
    }

    @Test
    void noPasswordReachesALogOrTheDisk() throws IOException {
        var root = (ch.qos.logback.classic.Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
        ListAppender<ILoggingEvent> log = new ListAppender<>();
        log.start();
        root.addAppender(log);
        var console = root.getAppender("console");
        root.detachAppender(console);
        root.setLevel(Level.TRACE);
        try {
            serveAtFullCost(accounts -> accounts);
            assertThat(outcome(local().register("Ada", PASSWORD))).isEqualTo("NAME_TAKEN");
            assertThat(outcome(local().login("Ada", PASSWORD))).isEqualTo("OK");
            server.close();
        } finally {
            root.setLevel(Level.WARN);
            root.detachAppender(log);
            root.addAppender(console);
        }
        assertThat(log.list)
                .isNotEmpty()
                .noneMatch(event -> event.getFormattedMessage().contains(PASSWORD));
        assertThat(reachedServer.toString()).contains("Ada").doesNotContain(PASSWORD);
        assertThat(Files.readString(folder.resolve("tickwire.db"), StandardCharsets.ISO_8859_1))
                .contains("$argon2id$v=19$m=19456,t=2,p=1$")
                .doesNotContain(PASSWORD);
    }

    @Test
    void hashesOfTheReferenceImplementationVerify() {
        String published = "$argon2id$v=19$m=256,t=2,p=1$c29tZXNhbHQ$nf65EOgLrQMR/uIPnA4rEsF5h7TKyQwu9U1bMCHGi/4";
        assertThat(new PasswordHasher(8, 1).matches("password", published)).isTrue();
        assertThat(new PasswordHasher(8, 1).matches("Password", published)).isFalse();
    }

    @Test
    void namesAndPasswordsMayReachTheirLimits() {
        serve(accounts -> accounts);
        NetManager net = local();
        assertThat(outcome(net.register("B", "8 chars."))).isEqualTo("OK");
        assertThat(outcome(net.register("🎮".repeat(32), "🎲".repeat(1024)))).isEqualTo("OK");
        assertThat(outcome(net.login("🎮".repeat(32), "🎲".repeat(1024)))).isEqualTo("OK");
    }

    @Test
    void oneAddressRegistersAHundredAtOnceAndHarmsNobodyElse() {
        serve(accounts -> accounts);
        NetManager party = connect(on(network.remoteHost()), TLS);
        assertThat(IntStream.range(0, 100).mapToObj(i -> outcome(party.register("Guest " + i, PASSWORD))))
                .containsOnly("OK");
        assertThat(network.await(party.register("Late", PASSWORD)).refusal().reason())
                .isEqualTo("Too many new accounts from your address; try again in 30 s");
        assertThat(outcome(party.login("Guest 7", PASSWORD))).isEqualTo("OK");
        assertThat(outcome(connect(on(network.remoteHost()), TLS).register("Other", PASSWORD)))
                .isEqualTo("OK");
        network.advance(ofSeconds(30));
        assertThat(outcome(party.register("Late", PASSWORD))).isEqualTo("OK");
        assertThat(outcome(party.register("Later", PASSWORD))).isEqualTo("TOO_MANY_ATTEMPTS");
    }

    @Test
    void aRateOfOnesOwnCountsLoopbackToo() {
        serve(accounts -> accounts.registrations(2, ofMinutes(1)));
        assertThat(outcome(local().register("Bob", PASSWORD))).isEqualTo("OK");
        assertThat(outcome(local().register("Cy", PASSWORD))).isEqualTo("TOO_MANY_ATTEMPTS");
    }

    @Test
    void settingsOutOfRangeAreNamed() {
        Accounts.Builder accounts = Accounts.builder().minPasswordLength(1024).registrations(1_000_000, ofMinutes(60));
        assertThatThrownBy(() -> accounts.minPasswordLength(1025)).hasMessageContaining("from 1 to 1024");
        assertThatThrownBy(() -> accounts.registrations(0, ofMinutes(1))).hasMessageContaining("at once is 0");
        assertThatThrownBy(() -> accounts.registrations(1, ofMinutes(61))).hasMessageContaining("time between");
        assertThatThrownBy(() -> accounts.hashCost(7, 1)).hasMessageContaining("memory");
    }
}
