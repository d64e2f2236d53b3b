package dev.tickwire.net;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import dev.tickwire.core.message.Encoded;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Identity;
import dev.tickwire.core.session.Interceptor;
import dev.tickwire.core.session.Session;
import dev.tickwire.net.Messages.Ask;
import dev.tickwire.net.Messages.Num;
import dev.tickwire.net.Messages.Rush;
import dev.tickwire.net.Messages.Told;
import dev.tickwire.net.World.Client;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

/** What game code is told, and in which order: events, requests and interceptors. */
class EventOrderTest {
    private static final CloseReason GOODBYE = new CloseReason(CloseReason.Code.CLOSED, "The client disconnected");

    private final World world = new World();
    private final Logger root = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
    private final ListAppender<ILoggingEvent> logged = new ListAppender<>();

    @BeforeEach
    void listenToTheLog() {
        logged.start();
        root.addAppender(logged);
    }

    @AfterEach
    void stopListening() {
        root.detachAppender(logged);
    }

    @Test
    void aSlowHandlerIsNamedWhetherOrNotItsMessageWaited() {
        NetServer.Builder builder = NetServer.builder(Messages.PROTOCOL)
                .listen("tcp://127.0.0.1:0")
                .onMessage(Num.class, (session, num) -> block())
                .onMessage(Rush.class, (session, rush) -> block())
                .onRequest(Ask.class, (session, ask) -> Reply.reply(new Told(ask.n())));
        try (NetServer server = builder.start();
                NetManager net = NetManager.builder(Messages.PROTOCOL)
                        .executor(Runnable::run)
                        .build()) {
            net.connect(server.address());
            net.send(new Num(1));
            net.request(new Ask(1)).join();
            net.send(new Rush(2));
            net.request(new Ask(2)).join();
        }

        assertThat(logged.list)
                .extracting(ILoggingEvent::getFormattedMessage)
                .anyMatch(line -> line.startsWith("The handler for Num held up its loop"))
                .anyMatch(line -> line.startsWith("The handler for Rush held up its loop"));
    }

    private static void block() {
        new CompletableFuture<Void>()
                .completeOnTimeout(null, 100, TimeUnit.MILLISECONDS)
                .join();
    }

    @Test
    void aSlowConnectListenerStillComesFirst() {
        world.serve(server -> server.onConnect(session -> world.serverHost.freeze(ofMillis(200))));
        Client client = world.client(World.LAGGY);

        client.net.connect(world.server.address());
        client.net.send(new Num(1));
        client.net.send(new Num(2));
        client.net.close();
        world.network.advance(ofSeconds(50));

        assertThat(world.log).containsExactly("connected", new Num(1), new Num(2), GOODBYE);
        assertThat(client.log).containsExactly(new NetEvent.Connected(), new NetEvent.Closed(GOODBYE));
    }

    @Test
    void nothingFollowsAServerHandlersClose() {
        world.serve(server -> server.onMessage(Num.class, (session, num) -> {
            world.log.add(num);
            if (num.n() == 3) {
                session.kick("Three");
            }
        }));
        Client client = world.connected();

        IntStream.rangeClosed(1, 100).forEach(n -> client.net.send(new Num(n)));
        world.network.advance(ofSeconds(50));

        assertThat(world.log)
                .containsExactly("connected", new Num(1), new Num(2), new Num(3), CloseReason.kicked("Three"));
        assertThat(logged.list).isEmpty();
    }

    @Test
    void nothingFollowsAClientListenersDisconnect() {
        world.serve(server ->
                server.onConnect(session -> IntStream.rangeClosed(1, 100).forEach(n -> session.send(new Num(n)))));
        NetManager net = NetManager.builder(Messages.PROTOCOL)
                .network(world.network.host())
                .build();
        List<Object> log = new ArrayList<>();
        net.addEventListener(log::add);
        net.addMsgListener(Num.class, num -> {
            log.add(num);
            if (num.n() == 3) {
                net.disconnect();
            }
        });
        net.connect(world.server.address());
        world.network.every(ofSeconds(1), net::update);

        world.network.advance(ofSeconds(50));

        assertThat(log)
                .containsExactly(
                        new NetEvent.Connected(), new Num(1), new Num(2), new Num(3), new NetEvent.Closed(GOODBYE));
        assertThat(logged.list).isEmpty();
    }

    @Test
    void aHundredKickedClientsAllLearnWhy() {
        world.serve(server -> server.onMessage(Num.class, (session, num) -> session.kick("No numbers")));
        List<Client> clients =
                Stream.generate(() -> world.client(World.LAGGY)).limit(100).toList();

        for (int n = 0; n < 2; n++) {
            for (Client client : clients) {
                client.net.connect(world.server.address());
                client.net.send(new Num(n));
            }
            world.network.advance(ofMillis(140));
        }

        assertThat(clients).extracting(Client::awaitEnd).containsOnly(CloseReason.kicked("No numbers"));
    }

    @Test
    void aNewSessionsEventsFollowTheOldOnes() {
        Client client = world.serve().connected();

        client.net.send(new Num(1));
        client.net.disconnect();
        client.net.connect("quic://server:1");
        client.net.send(new Num(2));
        world.network.advance(ofSeconds(1));

        assertThat(client.log)
                .containsExactly(new NetEvent.Connected(), new NetEvent.Closed(GOODBYE), new NetEvent.Connected());
        assertThat(world.got(Num.class)).containsExactly(new Num(1), new Num(2));
        assertThat(client.net.state()).isEqualTo(NetManager.State.CONNECTED);
    }

    @Test
    void everyRequestCompletesWhateverItsHandlerDoes() {
        CompletableFuture<Reply<Told>> late = new CompletableFuture<>();
        world.serveOnly(
                Messages.PROTOCOL,
                server -> server.onRequest(Ask.class, (session, ask) -> switch (ask.n()) {
                    case 0 -> Reply.refuse(Thread.State.BLOCKED, "Not now");
                    case 1 -> throw new IllegalStateException("a secret, expected by the test");
                    case 2 -> null;
                    case 3 ->
                        Reply.later(CompletableFuture.failedFuture(new IllegalStateException("expected by the test")));
                    case 4 -> Reply.later(new CompletableFuture<>());
                    case 5 -> Reply.later(late);
                    default -> Reply.reply(new Told(ask.n()));
                }));
        Client client = world.connected();

        var replies = IntStream.range(0, 7)
                .mapToObj(n -> client.net.request(new Ask(n)))
                .toList();
        world.network.await(replies.get(6));
        late.complete(Reply.reply(new Told(5)));

        assertThat(replies.stream()
                        .map(world.network::await)
                        .map(reply -> reply.isOk() ? "ok" : reply.refusal().code()))
                .containsExactly("BLOCKED", "FAILED", "FAILED", "FAILED", "TIMED_OUT", "ok", "ok");
        assertThat(replies.get(1).join().refusal().reason()).doesNotContain("secret");
        assertThat(world.network
                        .await(client.net.request(new Num(1), Told.class))
                        .isRefused(Refusal.Code.UNHANDLED))
                .isTrue();
        assertThat(world.network
                        .await(client.net.request(new Ask(9), Num.class))
                        .refusal()
                        .reason())
                .contains("Told, not Num");
    }

    @Test
    void unansweredRequestsAreLimitedAndTheRestWaitTheirTurn() {
        List<CompletableFuture<Reply<Told>>> open = new ArrayList<>();
        world.serveOnly(
                Messages.PROTOCOL,
                server -> server.onRequest(Ask.class, (session, ask) -> {
                    open.add(new CompletableFuture<>());
                    return Reply.later(open.get(ask.n()));
                }));
        Client client = world.connected();

        IntStream.range(0, 100).forEach(n -> client.net.request(new Ask(n)));
        world.network.advance(ofSeconds(1));
        assertThat(open).hasSize(64);
        open.get(7).complete(Reply.reply(new Told(7)));
        world.network.advance(ofSeconds(1));

        assertThat(open).hasSize(65);
    }

    @Test
    void anInterceptorCanDemandALoginAndSeesWhatIsSent() {
        List<Object> sent = new ArrayList<>();
        world.serve(server -> server.onMessage(
                        Rush.class, (session, rush) -> session.identify(new Identity("1", "Ada")))
                .intercept(new Interceptor() {
                    @Override
                    public Refusal received(Session session, Object message) {
                        return message instanceof Rush || session.identity() != null
                                ? null
                                : new Refusal("LOGIN", "Log in");
                    }

                    @Override
                    public void sent(Session session, Encoded message) {
                        sent.add(message.message());
                    }
                }));
        Client client = world.connected();

        client.net.send(new Num(1));
        assertThat(world.network.await(client.net.request(new Ask(1))).refusal().code())
                .isEqualTo("LOGIN");
        client.net.send(new Rush(0));
        assertThat(world.network.await(client.net.request(new Ask(2))).isOk()).isTrue();

        assertThat(client.events()).contains(new NetEvent.Refused(new Refusal("LOGIN", "Log in")));
        assertThat(world.log).containsExactly("connected", new Ask(2));
        assertThat(sent).containsExactly(new Told(2));
    }

    @Test
    void misuseNamesTheFix() {
        NetManager net = NetManager.builder(Messages.PROTOCOL)
                .network(world.network.host())
                .build();

        assertThatThrownBy(() -> net.send(new Num(1))).hasMessageContaining("connect() first");
        assertThatThrownBy(() -> net.connect("localhost:7777")).hasMessageContaining("like tcp://localhost:7777");
        assertThatThrownBy(() -> net.connect("udp://localhost:7777")).hasMessageContaining("format()");
        assertThatThrownBy(() -> net.addMsgListener(String.class, text -> {}))
                .hasMessageContaining("not in the protocol");
        assertThatThrownBy(() -> world.serve(server -> server.onMessage(String.class, (session, text) -> {})))
                .hasMessageContaining("not in the protocol");
    }
}
