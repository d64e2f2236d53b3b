package dev.tickwire.net;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.CloseReason.Code;
import dev.tickwire.core.session.Limits;
import dev.tickwire.core.session.SendResult;
import dev.tickwire.net.Messages.Ask;
import dev.tickwire.net.Messages.Blob;
import dev.tickwire.net.Messages.Num;
import dev.tickwire.net.Messages.Position;
import dev.tickwire.net.Messages.Rush;
import dev.tickwire.net.World.Client;
import dev.tickwire.net.testkit.LinkModel;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Peers that are too slow or too fast, and the three kinds of delivery. */
class FlowTest {
    private static final int MIB = 1 << 20;

    private final World world = new World();

    @Test
    void aSenderThatObeysBackPressureLosesNothingAndStaysUnderTheCap() {
        Client client = world.serve().connected(World.LAGGY.withBytesPerSecond(1_000_000));
        int waits = 0;

        for (int i = 0; i < 10_000; i++) {
            SendResult result = client.session.send(Blob.of(1000));
            assertThat(client.session.stats().queuedBytes()).isLessThan(4 * MIB);
            if (result.isBackedUp()) {
                world.network.await(client.session.whenDrained());
                waits++;
            }
        }
        world.network.advance(ofSeconds(5));

        assertThat(waits).isPositive();
        assertThat(client.got(Blob.class)).hasSize(10_000);
    }

    @Test
    void aThousandMessagesInOneTickAllArriveAtOnce() {
        Client client = world.serve().connected();

        IntStream.range(0, 1000).forEach(i -> client.net.send(Blob.of(20)));
        IntStream.range(0, 1000).forEach(i -> client.session.send(Blob.of(20)));
        world.network.advance(ofMillis(51));

        assertThat(world.got(Blob.class)).hasSize(1000);
        assertThat(client.got(Blob.class)).hasSize(1000);
    }

    @Test
    void aPeerPastTheCapGetsAllBeforeItAndThenTheReason() {
        Client slow = world.serve().connected(World.LAGGY.withBytesPerSecond(500_000));
        Client quick = world.connected();

        for (int i = 0; i < 100; i++) {
            world.server.broadcast(Blob.of(100_000 + i));
            world.network.advance(ofMillis(50));
        }

        assertThat(slow.awaitEnd().code()).isEqualTo(Code.TOO_SLOW);
        List<Integer> sizes =
                slow.got(Blob.class).stream().map(blob -> blob.bytes().length).toList();
        assertThat(sizes)
                .hasSizeBetween(40, 99)
                .isEqualTo(
                        IntStream.range(100_000, 100_000 + sizes.size()).boxed().toList());
        assertThat(quick.got(Blob.class)).hasSize(100);
    }

    @Test
    void aClientThatNeverUpdatesPausesReadingAndIsClosedOnlyIfItStaysBehind() {
        world.serve();
        NetManager net = NetManager.builder(Messages.PROTOCOL)
                .network(world.network.host())
                .build();
        net.connect(world.server.address());
        world.network.advance(ofSeconds(1));

        for (int i = 0; i < 70; i++) {
            world.server.broadcast(Blob.of(100_000));
            world.network.advance(ofMillis(10));
        }
        assertThat(net.stats().bytesReceived()).isBetween(4L * MIB, 4L * MIB + 300_000);
        world.network.advance(ofSeconds(39));
        assertThat(world.log).containsExactly("connected");
        world.network.advance(ofSeconds(5));

        assertThat(world.got(CloseReason.class)).extracting(CloseReason::code).containsExactly(Code.TOO_SLOW);
        assertThat(world.server.bufferedBytes()).isZero();
    }

    @Test
    void manyRequestsForLargeRepliesAreAnsweredAtTheClientsPace() {
        world.serve(server -> server.onRequest(Num.class, Blob.class, (session, num) -> Reply.reply(Blob.of(num.n()))));
        Client client = world.connected(World.LAGGY.withBytesPerSecond(2_000_000));

        List<CompletableFuture<Reply<Blob>>> replies = IntStream.range(0, 30)
                .mapToObj(i -> client.net.request(new Num(MIB - i), Blob.class))
                .toList();

        for (int i = 0; i < replies.size(); i++) {
            assertThat(world.network.await(replies.get(i)).value().bytes().length)
                    .isEqualTo(MIB - i);
        }
    }

    @Test
    void aFloodIsReadAtTheAllowedRateAndDelaysNobody() {
        Client flooder = world.serve().connected();
        Client other = world.connected();

        IntStream.range(0, 30_000).forEach(n -> flooder.net.send(new Num(n)));
        world.network.advance(ofMillis(1050));
        assertThat(world.got(Num.class).size()).isBetween(5950, 6010);
        var reply = other.net.request(new Ask(1));
        world.network.advance(ofMillis(100));
        assertThat(reply).isDone();
        flooder.net.close();

        assertThat(world.got(Num.class))
                .isEqualTo(IntStream.range(0, 30_000).mapToObj(Num::new).toList());
        assertThat(world.log).doesNotContain("interrupted");
        assertThat(flooder.awaitEnd().code()).isEqualTo(Code.CLOSED);
    }

    @Test
    void pastTheServersMemoryTheWorstOffenderGoes() {
        world.serve(server ->
                server.limits(Limits.builder().maxBufferedBytes(8 * MIB).build()));
        List<Client> clients = Stream.generate(world::connected).limit(4).toList();
        clients.forEach(client -> client.link.stall(ofSeconds(5)));

        for (int tenths : new int[] {35, 20, 10, 10}) {
            Client next = clients.stream()
                    .filter(client ->
                            client.session.isOpen() && client.session.stats().queuedBytes() == 0)
                    .findFirst()
                    .orElseThrow();
            IntStream.range(0, tenths).forEach(i -> next.session.send(Blob.of(MIB / 10)));
            assertThat(world.server.bufferedBytes()).isLessThanOrEqualTo(8 * MIB);
        }
        world.network.advance(ofSeconds(9));

        assertThat(clients).extracting(client -> client.session.isOpen()).containsExactly(false, true, true, true);
        assertThat(clients.get(0).awaitEnd().code()).isEqualTo(Code.TOO_SLOW);
        assertThat(world.server.bufferedBytes())
                .as("idle sessions hold nothing")
                .isZero();
    }

    @Test
    void aFullServerRefusesNewcomersButLetsItsOwnResume() {
        world.serve(server -> server.limits(Limits.builder().maxConnections(1).build()));
        Client insider = world.connected();
        Client newcomer = world.client(World.LAGGY);

        newcomer.net.connect(world.server.address());
        insider.link.cut();

        assertThat(newcomer.awaitEnd().code()).isEqualTo(Code.SERVER_FULL);
        assertThat(world.network.await(insider.net.request(new Ask(1))).isOk()).isTrue();
    }

    /** Sends one message every 60 ms, and returns the share that took over 200 ms on a 50 ms way. */
    private double shareOfStalls(String scheme, IntFunction<Object> message) {
        Client client = world.client(World.LAGGY).connect(scheme);
        client.link.setModel(World.LAGGY.withLoss(0.05));
        List<Long> arrivals = new ArrayList<>();
        client.net.addMsgListener(message.apply(0).getClass(), any -> arrivals.add(world.network.nowNanos()));
        long start = world.network.nowNanos();
        for (int i = 0; i < 1000; i++) {
            client.session.send(message.apply(i));
            world.network.advance(ofMillis(60));
        }
        world.network.await(() -> arrivals.size() == 1000);
        return IntStream.range(0, 1000)
                        .filter(i -> arrivals.get(i) - start - i * 60_000_000L > 200_000_000)
                        .count()
                / 1000.0;
    }

    @Test
    void urgentMessagesAreNotHeldUpByLostPacketsWhereThereAreDatagrams() {
        world.serve();

        assertThat(shareOfStalls("tcp", Rush::new)).isGreaterThan(0.1);
        assertThat(shareOfStalls("quic", Num::new)).isGreaterThan(0.1);
        assertThat(shareOfStalls("quic", Rush::new)).isZero();
    }

    @Test
    void latestValuesReplaceEachOtherWhileAwayAndTheLastArrives() {
        Client client = world.serve().connected();
        client.link.setOffline(true);
        world.network.advance(ofMillis(1));

        for (int n = 0; n < 10_000; n++) {
            client.session.send(new Position(n % 2, n));
            world.network.advance(ofMillis(1));
        }
        client.link.setOffline(false);
        world.network.advance(ofSeconds(5));

        assertThat(client.got(Position.class)).containsExactly(new Position(0, 9998), new Position(1, 9999));
    }

    @Test
    void latestValuesStayFreshOnALinkTenTimesTooSlow() {
        // 50 keys of 20 bytes every 20 ms are 50,000 bytes a second.
        Client client = world.serve().connected(World.LAGGY.withBytesPerSecond(5000));
        int[] newest = {0};
        client.net.addMsgListener(Position.class, position -> newest[0] = position.n());

        int worstAge = 0;
        for (int n = 0; n < 4000; n++) {
            for (int id = 0; id < 50; id++) {
                client.session.send(new Position(id, n));
            }
            world.network.advance(ofMillis(20));
            worstAge = n < 1000 ? 0 : Math.max(worstAge, 20 * (n - newest[0]));
        }
        world.network.advance(ofSeconds(3));

        assertThat(worstAge).as("milliseconds, once settled").isLessThan(1500);
        assertThat(newest[0]).isEqualTo(3999);
    }

    @Test
    void aSenderOfChangesCanTellASlowLinkFromAQuietClient() {
        Client healthy = world.serve().connected();
        Client slow = world.connected(World.LAGGY.withBytesPerSecond(5000));
        int sentToSlow = 0;

        for (int n = 0; n < 4000; n++) {
            assertThat(healthy.session.isKeepingUp()).isTrue();
            healthy.session.send(Blob.of(1000));
            if (slow.session.isKeepingUp()) {
                slow.session.send(Blob.of(1000));
                sentToSlow++;
            }
            world.network.advance(ofMillis(20));
        }

        assertThat(sentToSlow - slow.got(Blob.class).size()).as("on their way").isLessThan(8);
        assertThat(sentToSlow).as("of the 400 that the link could carry").isGreaterThan(200);
        healthy.link.setOffline(true);
        world.network.advance(ofMillis(1));
        assertThat(healthy.session.isKeepingUp()).isFalse();
    }

    @Test
    void aLongerRouteIsNotTakenForASlowLinkForLong() {
        Client client = world.serve().connected();
        world.network.every(ofMillis(50), () -> client.session.send(new Position(0, 0)));
        world.network.advance(ofSeconds(5));

        client.link.setModel(World.LAGGY.withRoundTrip(ofMillis(500)));
        world.network.advance(ofSeconds(20));
        client.log.clear();
        world.network.advance(ofSeconds(5));

        assertThat(client.got(Position.class).size()).isGreaterThanOrEqualTo(99);
    }

    @Test
    void latestValuesAreNotSkippedOrOvertakenOnAHealthyLink() {
        Client client = world.serve().connected();
        List<Object> sent = new ArrayList<>(client.log);

        for (int n = 0; n < 500; n++) {
            for (Object message : n % 7 == 0 ? List.of(new Position(0, n), new Num(n)) : List.of(new Position(0, n))) {
                sent.add(message);
                client.session.send(message);
            }
            world.network.advance(ofMillis(20));
        }
        world.network.advance(ofSeconds(1));

        assertThat(client.log).isEqualTo(sent);
    }

    @Test
    void latestValuesDoNotQueueUpForUpdateEither() {
        world.serve();
        NetManager net = NetManager.builder(Messages.PROTOCOL)
                .network(world.network.host())
                .build();
        List<Position> heard = new ArrayList<>();
        net.addMsgListener(Position.class, heard::add);
        net.connect(world.server.address());

        for (int n = 0; n <= 100; n++) {
            world.server.broadcast(new Position(0, n));
            world.network.advance(ofMillis(50));
        }
        net.update();

        assertThat(heard).containsExactly(new Position(0, 100));
    }

    @Test
    void latestKeysAreLimited() {
        Client client = world.serve(server ->
                        server.limits(Limits.builder().maxLatestKeys(2).build()))
                .connected();

        assertThat(Stream.of(1, 2, 3, 1)
                        .map(id -> client.session.send(new Position(id, 0)).status()))
                .containsExactly(
                        SendResult.Status.QUEUED,
                        SendResult.Status.QUEUED,
                        SendResult.Status.TOO_MANY_KEYS,
                        SendResult.Status.QUEUED);
    }

    @Test
    void aSendWindowHoldsOrdinaryMessagesButNotUrgentOnes() {
        Client client = world.serve(server -> server.sendWindow(ofMillis(50))).connected(LinkModel.perfect());
        world.network.advance(ofMillis(500));

        for (Object message : List.of(new Num(1), new Num(2))) {
            client.session.send(message);
            world.network.advance(ofMillis(10));
        }
        assertThat(client.got(Num.class)).hasSize(1);
        world.network.advance(ofMillis(30));
        assertThat(client.got(Num.class)).hasSize(2);

        client.session.send(new Rush(3));
        world.network.advance(ofMillis(1));
        assertThat(client.got(Rush.class)).hasSize(1);
    }
}
