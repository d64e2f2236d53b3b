package dev.tickwire.net;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason.Code;
import dev.tickwire.core.session.Limits;
import dev.tickwire.core.session.SendResult;
import dev.tickwire.core.session.internal.Handshake;
import dev.tickwire.net.Messages.Ask;
import dev.tickwire.net.Messages.Blob;
import dev.tickwire.net.Messages.Num;
import dev.tickwire.net.Messages.Position;
import dev.tickwire.net.Messages.Rush;
import dev.tickwire.net.Messages.Told;
import dev.tickwire.net.World.Client;
import dev.tickwire.net.testkit.LinkModel;
import dev.tickwire.net.transport.TransportOptions;
import dev.tickwire.net.wire.Framing;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The limits that have a setting, just under and just over. */
class SettableLimitsTest {
    private static final int MIB = 1 << 20;

    private final World world = new World();

    @ParameterizedTest
    @CsvSource({"44999, true", "45001, false"})
    void aRequestMayTake45Seconds(long millis, boolean answered) {
        CompletableFuture<Reply<Told>> answer = new CompletableFuture<>();
        world.serveOnly(
                Messages.PROTOCOL, server -> server.onRequest(Ask.class, (session, ask) -> Reply.later(answer)));
        Client client = world.connected(LinkModel.perfect());

        var reply = client.net.request(new Ask(1));
        world.network.advance(ofMillis(millis));
        answer.complete(Reply.reply(new Told(1)));

        assertThat(world.network.await(reply).isOk()).isEqualTo(answered);
        assertThat(reply.join().isRefused(Refusal.Code.TIMED_OUT)).isEqualTo(!answered);
        assertThat(client.session.isOpen()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"0, 1500", "1, 5000"})
    void aClientWaitsASecondAndAHalfForItsGoodbyeAndLongerForMessages(int messages, long millis) {
        Client client = world.serve().connected(LinkModel.perfect());
        client.link.stall(ofSeconds(5));

        IntStream.range(0, messages).forEach(n -> client.net.send(new Num(n)));
        client.net.disconnect();
        world.network.advance(ofMillis(millis - 1));
        assertThat(client.got(NetEvent.Closed.class)).isEmpty();
        world.network.advance(ofMillis(50));

        assertThat(client.got(NetEvent.Closed.class))
                .singleElement()
                .matches(end -> end.reason().code() == Code.CLOSED);
        assertThat(world.got(Num.class)).hasSize(messages);
    }

    @Test
    void aStoppingServerWaitsASecondAndAHalfForAStalledClient() {
        Client stalled = world.serve().connected();
        Client other = world.connected();
        stalled.link.stall(ofSeconds(5));
        long start = world.network.nowNanos();

        world.server.close();

        assertThat(world.network.nowNanos() - start).isBetween(1_500_000_000L, 1_510_000_000L);
        assertThat(other.awaitEnd().code()).isEqualTo(Code.SHUTDOWN);
    }

    @Test
    void aQueueIsBackedUpAtTwoMiBAndFullAtFour() {
        Client client = world.serve().connected();
        client.link.stall(ofSeconds(1));

        assertThat(queueUpTo(client, 2 * MIB - 50).isBackedUp()).isFalse();
        assertThat(client.session.send(Blob.of(100)).isBackedUp()).isTrue();
        queueUpTo(client, 4 * MIB - 50);
        assertThat(client.session.isOpen()).isTrue();
        client.session.send(Blob.of(100));

        assertThat(client.awaitEnd().code()).isEqualTo(Code.TOO_SLOW);
    }

    private static SendResult queueUpTo(Client client, int bytes) {
        while (bytes - client.session.stats().queuedBytes() > MIB) {
            client.session.send(Blob.of(MIB / 2));
        }
        return client.session.send(Blob.of((int) (bytes - client.session.stats().queuedBytes())));
    }

    @Test
    void tenThousandLatestKeysMayWait() {
        Client client = world.serve().connected();

        assertThat(IntStream.range(0, 10_000)
                        .mapToObj(id -> client.session.send(new Position(id, 0)).status()))
                .containsOnly(SendResult.Status.QUEUED);
        assertThat(client.session.send(new Position(10_000, 0)).status()).isEqualTo(SendResult.Status.TOO_MANY_KEYS);
    }

    @Test
    void datagramsAreNoWayRoundTheInboundRate() {
        world.serve(server -> server.limits(Limits.builder().inboundRate(10, 10).build()));
        Client client = world.client(LinkModel.perfect()).connect("quic");

        for (int n = 0; n < 100; n++) {
            client.net.send(new Rush(n));
            world.network.advance(ofMillis(10));
        }
        assertThat(world.got(Rush.class).size()).isLessThanOrEqualTo(21);

        world.network.advance(ofSeconds(30));
        assertThat(world.got(Rush.class))
                .isEqualTo(IntStream.range(0, 100).mapToObj(Rush::new).toList());
    }

    @Test
    void anInterruptedSessionKeepsItsPlaceUntilItIsLost() {
        world.serve(server -> server.limits(Limits.builder().maxConnections(1).build()));
        world.connected(LinkModel.perfect()).link.setOffline(true);
        world.network.advance(ofMillis(29_900));
        Client early = world.client(LinkModel.perfect());

        early.net.connect(world.server.address());
        assertThat(early.awaitEnd().code()).isEqualTo(Code.SERVER_FULL);
        world.network.advance(ofMillis(200));

        assertThat(world.connected().session.isOpen()).isTrue();
    }

    @Test
    void aRequestOverTheServersSizeIsRefusedAsTooLarge() {
        world.serve(server -> server.limits(
                        Limits.builder().maxMessageBytes(2000).build())
                .onRequest(Blob.class, Told.class, (session, blob) -> Reply.reply(new Told(blob.bytes().length))));
        NetManager net = world.connected().net;

        assertThat(world.network.await(net.request(Blob.of(2001), Told.class)).isRefused(Refusal.Code.TOO_LARGE))
                .isTrue();
        assertThat(world.network.await(net.request(Blob.of(2000), Told.class)).value())
                .isEqualTo(new Told(2000));
    }

    @ParameterizedTest
    @CsvSource({"65536, false", "65537, true"})
    void aHandshakeMayTake64KiB(int bytes, boolean refused) {
        int lengthPrefix = 3;
        byte[] hello = hello(60_000 + bytes + lengthPrefix - hello(60_000).length);

        RawPeer peer = new RawPeer(world.serve(), world.server.address()).send(hello);

        assertThat(peer.closed).isEqualTo(refused);
        assertThat(new String(peer.take(), StandardCharsets.UTF_8).contains("over the limit of 65536"))
                .isEqualTo(refused);
    }

    private static byte[] hello(int nameLength) {
        return new Handshake.Hello("", 1, 0, new Handshake.Offer("", MIB, List.of("x".repeat(nameLength)))).toFrame();
    }

    @Test
    void unfinishedHandshakesMayHoldAQuarterOfTheBuffers() {
        world.serve(server ->
                server.limits(Limits.builder().maxBufferedBytes(4 * MIB).build()));
        byte[] start = Arrays.copyOf(hello(65_000), 64_000);

        List<RawPeer> peers = IntStream.range(0, 17)
                .mapToObj(i -> new RawPeer(world, world.server.address()).send(start))
                .toList();

        assertThat(peers).filteredOn(peer -> peer.closed).containsExactly(peers.get(16));
    }

    @Test
    void anAddressWithAnotherBehindItGetsTwoSeconds() {
        Client client = world.serve().client(LinkModel.perfect());
        client.link.block("quic");

        client.net.connect("quic://server:1", "tcp://server:1");
        world.network.advance(ofMillis(1999));
        assertThat(client.events()).isEmpty();
        world.network.advance(ofMillis(2));

        assertThat(client.events()).containsExactly(new NetEvent.Connected());
    }

    @Test
    void aClientNeverPausesOverTwoSecondsBetweenTries() {
        Client client = world.serve().connected(LinkModel.perfect());
        for (int seconds = 1; seconds < 28; seconds += 2) {
            client.link.setOffline(true);
            world.network.advance(ofSeconds(seconds));
            client.link.setOffline(false);
            world.network.advance(ofSeconds(2));
            assertThat(client.net.state()).isEqualTo(NetManager.State.CONNECTED);
        }
    }

    @ParameterizedTest
    @CsvSource({"7, 2", "8, 1"})
    void anUpdateStartsListenersFor8Milliseconds(long millisEach, int run) {
        NetManager net = NetManager.builder(Messages.PROTOCOL)
                .network(world.network.host())
                .build();
        List<Num> heard = new ArrayList<>();
        net.addMsgListener(Num.class, num -> {
            heard.add(num);
            world.network.advance(ofMillis(millisEach));
        });
        net.connect(world.serve().server.address());
        world.network.advance(ofSeconds(1));
        IntStream.range(0, 3).forEach(n -> world.server.broadcast(new Num(n)));
        world.network.advance(ofSeconds(1));

        net.update();

        assertThat(heard).hasSize(run);
    }

    @Test
    void eachSettingTakesItsRangeAndNoMore() {
        assertRange(0, 1000, millis -> NetServer.builder(Messages.PROTOCOL).sendWindow(ofMillis(millis)));
        assertRange(1, Integer.MAX_VALUE, NetServer.builder(Messages.PROTOCOL)::loops);
        assertRange(
                0,
                Integer.MAX_VALUE,
                millis -> NetManager.builder(Messages.PROTOCOL).updateBudget(ofMillis(millis)));
        assertRange(1, 255, hops -> TransportOptions.builder().timeToLive(hops).build());
        assertRange(
                0,
                65_535,
                time -> TransportOptions.builder().linger(ofSeconds(time)).build());
        assertRange(
                1,
                Integer.MAX_VALUE,
                count -> TransportOptions.builder()
                        .handshakes(ofSeconds(1), count)
                        .build());
        assertRange(1, 4, bytes -> Framing.lengthPrefixed(bytes, ByteOrder.BIG_ENDIAN));
    }

    private static void assertRange(int least, int most, IntConsumer setting) {
        IntStream.of(least, most).forEach(setting);
        IntStream.of(least - 1, most + 1)
                .forEach(outside -> assertThatIllegalArgumentException().isThrownBy(() -> setting.accept(outside)));
    }
}
