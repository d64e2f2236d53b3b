package dev.tickwire.net;

import static dev.tickwire.net.RawPeer.hex;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.CloseReason.Code;
import dev.tickwire.core.session.Limits;
import dev.tickwire.core.session.internal.Handshake;
import dev.tickwire.net.Messages.Ask;
import dev.tickwire.net.Messages.Num;
import dev.tickwire.net.Messages.Told;
import dev.tickwire.net.World.Client;
import dev.tickwire.net.testkit.LinkModel;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResumeTest {
    private final World world = new World();

    @Test
    void aThousandMessagesEachWaySurviveTwentyCutsAtSeededOffsets() {
        Client client = world.serve().connected();
        SplittableRandom random = new SplittableRandom(11);
        List<Num> all = IntStream.rangeClosed(1, 1000).mapToObj(Num::new).toList();
        all.forEach(client.net::send);
        all.forEach(client.session::send);

        for (int cuts = 1; cuts <= 20; cuts++) {
            int wanted = cuts;
            client.link.cutAfterBytes(random.nextInt(1, 1000));
            world.network.await(() -> client.got(NetEvent.Resumed.class).size() == wanted);
        }
        assertThat(world.got(Num.class).size() + client.got(Num.class).size()).isBetween(1, 1999);
        world.network.advance(ofSeconds(2));

        assertThat(world.got(Num.class)).isEqualTo(all);
        assertThat(client.got(Num.class)).isEqualTo(all);
    }

    @Test
    void aHalfOpenSocketGivesWayAndItsLateCloseIsIgnored() {
        world.serve(server -> server.loops(2)
                .limits(Limits.builder().heartbeat(ofSeconds(2), ofSeconds(100)).build()));
        Client client = world.connected();

        client.link.sever();
        world.network.await(() -> client.events().contains(new NetEvent.Resumed()));
        world.network.advance(ofSeconds(1));
        client.session.send(new Num(1));
        world.network.advance(ofSeconds(200));

        assertThat(world.log).containsExactly("connected");
        assertThat(client.got(Num.class)).containsExactly(new Num(1));
        assertThat(client.link.connections()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"29999, true", "30000, false", "30001, false"})
    void bothSidesAgreeAtTheDeadline(long millis, boolean resumes) {
        Client client = world.serve().connected(LinkModel.perfect());
        client.link.setOffline(true);
        world.network.advance(ofMillis(millis));

        client.link.setOffline(false);
        client.net.connect(world.server.address());
        world.network.advance(ofSeconds(1));

        assertThat(client.session.isOpen()).isEqualTo(resumes);
        if (resumes) {
            assertThat(client.events()).endsWith(new NetEvent.Resumed());
        } else {
            assertThat(client.awaitEnd())
                    .isEqualTo(new CloseReason(Code.LOST, "The server no longer has this session"));
            assertThat(world.got(CloseReason.class))
                    .extracting(CloseReason::code)
                    .containsExactly(Code.LOST);
        }
    }

    @Test
    void aLostAnswerToAResumeIsSurvivedAndWhatTheHookSendsComesOnceAfterResumed() {
        Client client = world.serve(server -> server.onResume(session -> session.send(new Num(9))))
                .connected();
        world.network.advance(ofSeconds(1));

        client.link.cut();
        // The HELLO has arrived, and the WELCOME is on its way.
        world.network.advance(ofMillis(75));
        client.link.cut();
        world.network.advance(ofSeconds(5));

        assertThat(client.log)
                .containsExactly(
                        new NetEvent.Connected(),
                        new NetEvent.Interrupted("The connection was cut"),
                        new NetEvent.Resumed(),
                        new Num(9));
        assertThat(world.log).containsExactly("connected", "interrupted", "resumed");
    }

    @Test
    void aTokenDiesWithItsSuccessorsConfirmationAndAnOlderAttemptIsIgnored() {
        world.serve();
        RawPeer first = hello(new Handshake.Hello("", 1, 0, new Handshake.Offer("", 1024, List.of())));
        String token = tokenIn(first.send(hex("02 04 00")));

        RawPeer newer = hello(new Handshake.Hello(token, 3, 0, null));
        RawPeer older = hello(new Handshake.Hello(token, 2, 0, null));
        assertThat(List.of(first.closed, newer.closed, older.closed)).containsExactly(true, false, true);
        String successor = tokenIn(newer.send(hex("02 04 00")));

        assertThat(new String(hello(new Handshake.Hello(token, 4, 0, null)).take(), UTF_8))
                .contains("LOST");
        assertThat(newer.closed).as("after a stranger's attempt").isFalse();
        assertThat(hello(new Handshake.Hello(successor, 5, 0, null)).closed).isFalse();
    }

    private RawPeer hello(Handshake.Hello hello) {
        return new RawPeer(world, world.server.address()).send(hello.toFrame());
    }

    private static String tokenIn(RawPeer peer) {
        return new String(peer.take(), UTF_8).replaceFirst("(?s).*?(1\\.[\\w-]{22}).*", "$1");
    }

    @Test
    void connectingByHandDuringRetriesLeavesOneSocketAndCloseEndsThem() {
        Client client = world.serve().connected();
        client.link.setOffline(true);
        world.network.advance(ofSeconds(3));

        client.link.setOffline(false);
        for (int i = 0; i < 20; i++) {
            client.net.connect(world.server.address());
            world.network.advance(ofMillis(20));
        }
        world.network.advance(ofSeconds(5));
        assertThat(client.link.connections()).isEqualTo(1);
        assertThat(world.log).containsExactly("connected", "interrupted", "resumed");
        assertThatThrownBy(() -> client.net.connect("tcp://other:2")).hasMessageContaining("disconnect() first");

        client.link.setOffline(true);
        world.network.advance(ofSeconds(3));
        client.net.send(new Num(1));
        client.net.close();
        client.link.setOffline(false);
        world.network.advance(ofSeconds(20));

        assertThat(client.link.connections()).isZero();
        assertThat(world.log).endsWith("resumed", "interrupted");
        assertThat(client.awaitEnd().code()).as("a message did not get out").isEqualTo(Code.LOST);
    }

    @Test
    void aRequestOutlastsASilentBreak() {
        Client client = world.serve().connected();

        client.link.block("tcp");
        client.link.sever();
        var reply = client.net.request(new Ask(1));
        world.network.advance(ofSeconds(30));
        client.link.block();

        assertThat(world.network.await(reply).value()).isEqualTo(new Told(1));
        assertThat(world.got(Ask.class)).hasSize(1);
    }

    @Test
    void aRestartedServerSaysThatTheSessionIsLostAndTheClientCanStartAnother() {
        Client client = world.serve().connected();
        world.serverHost.kill();
        var reply = client.net.request(new Ask(1));
        world.network.advance(ofSeconds(2));

        world.serve();

        assertThat(client.awaitEnd().code()).isEqualTo(Code.LOST);
        assertThat(reply.join().isRefused(Refusal.Code.SESSION_LOST)).isTrue();
        assertThat(client.net.request(new Ask(2)).join().isRefused(Refusal.Code.SESSION_LOST))
                .isTrue();
        client.net.connect(world.server.address());
        assertThat(world.network.await(client.net.request(new Ask(3))).value()).isEqualTo(new Told(3));
    }

    @Test
    void aClientKickedWhileAwayStillHearsWhy() {
        Client client = world.serve().connected();
        client.link.setOffline(true);
        world.network.advance(ofSeconds(1));

        client.session.send(new Num(1));
        client.session.kick("Idle");
        client.link.setOffline(false);

        assertThat(client.awaitEnd()).isEqualTo(CloseReason.kicked("Idle"));
        assertThat(client.got(Num.class)).containsExactly(new Num(1));
    }

    @Test
    void aBlockedAddressFallsBackToTheNextAtFirstAndOnResuming() {
        Client client = world.serve().client(World.LAGGY);
        client.link.block("quic");

        client.net.connect("quic://server:1", "tcp://server:1");
        world.network.await(() -> client.net.state() == NetManager.State.CONNECTED, ofSeconds(3));
        client.link.block("tcp");
        client.link.cut();

        assertThat(world.network.await(client.net.request(new Ask(1))).value()).isEqualTo(new Told(1));
    }

    @Test
    void failingToConnectNamesEveryAddress() {
        Client client = world.client(World.LAGGY);
        client.link.block("quic");

        client.net.connect("quic://server:1", "tcp://server:1");

        assertThat(client.awaitEnd())
                .isEqualTo(
                        new CloseReason(
                                Code.UNREACHABLE,
                                "Cannot connect to quic://server:1: No answer in 2000 ms; nor to tcp://server:1: Connection refused"));
    }
}
