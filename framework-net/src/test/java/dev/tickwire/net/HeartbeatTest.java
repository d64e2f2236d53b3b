package dev.tickwire.net;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.core.session.Limits;
import dev.tickwire.net.Messages.Blob;
import dev.tickwire.net.Messages.Num;
import dev.tickwire.net.Messages.Rush;
import dev.tickwire.net.World.Client;
import dev.tickwire.net.testkit.LinkModel;
import java.lang.reflect.Field;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Who counts as alive, and what the clock says. */
class HeartbeatTest {
    private static final Duration T = Limits.defaults().silence();

    private final World world = new World();

    private static List<Num> numbers(int count) {
        return IntStream.range(0, count).mapToObj(Num::new).toList();
    }

    @Test
    void aClientThatStopsCallingUpdateIsNotInterrupted() {
        world.serve();
        NetManager net = NetManager.builder(Messages.PROTOCOL)
                .network(world.network.link(World.LAGGY))
                .build();
        List<Object> log = new ArrayList<>();
        net.addEventListener(log::add);
        net.addMsgListener(Num.class, log::add);
        net.connect(world.server.address());
        world.network.advance(ofSeconds(1));

        for (Num num : numbers(30)) {
            world.server.broadcast(num);
            world.network.advance(T.dividedBy(10));
        }
        assertThat(log).isEmpty();
        net.update();

        assertThat(log)
                .startsWith(new NetEvent.Connected())
                .hasSize(31)
                .endsWith(numbers(30).toArray());
        assertThat(world.log).containsExactly("connected");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSideThatIsFrozenForThreeSilencesGoesOn(boolean server) {
        Client client = world.serve().connected();

        (server ? world.serverHost : client.host).freeze(T.multipliedBy(3));
        for (Num num : numbers(40)) {
            client.net.send(num);
            client.session.send(num);
            world.network.advance(ofSeconds(1));
        }

        assertThat(world.got(Num.class)).isEqualTo(numbers(40));
        assertThat(client.got(Num.class)).isEqualTo(numbers(40));
        assertThat(client.events()).last().isEqualTo(new NetEvent.Resumed());
        assertThat(world.server.sessions()).containsExactly(client.session);
    }

    @Test
    void aWokenServerReadsBeforeItJudges() {
        world.serve();
        Limits patient =
                Limits.builder().heartbeat(ofSeconds(2), ofSeconds(100)).build();
        Client client = world.client(Messages.PROTOCOL, World.LAGGY, builder -> builder.limits(patient))
                .connect("tcp");

        world.serverHost.freeze(T.multipliedBy(3));
        world.network.advance(T.multipliedBy(5));

        assertThat(world.log).containsExactly("connected");
        assertThat(client.events()).containsExactly(new NetEvent.Connected());
    }

    @Test
    void partOfAMessageCountsAsLife() {
        Client client = world.serve().connected(World.LAGGY.withBytesPerSecond(50_000));

        client.session.send(Blob.of(1_000_000));
        world.network.advance(ofSeconds(5));
        client.link.stall(T.multipliedBy(8).dividedBy(10));
        world.network.await(() -> !client.got(Blob.class).isEmpty());

        assertThat(world.network.nowNanos()).isGreaterThan(T.multipliedBy(2).toNanos());
        assertThat(client.events()).containsExactly(new NetEvent.Connected());
        assertThat(world.log).containsExactly("connected");
    }

    @Test
    void bothSidesNoticeSilenceAfterAboutTheLimit() {
        Client client = world.serve().connected();
        client.net.send(new Num(1));
        client.session.send(new Num(1));
        world.network.advance(ofMillis(60));

        client.link.block("tcp");
        client.link.sever();
        world.network.advance(T.minusMillis(100));
        assertThat(client.net.state()).isEqualTo(NetManager.State.CONNECTED);
        assertThat(world.log).doesNotContain("interrupted");
        world.network.advance(ofMillis(200));

        assertThat(client.events()).endsWith(new NetEvent.Interrupted("Nothing was heard for 10000 ms"));
        assertThat(world.log).endsWith("interrupted");
    }

    @Test
    void trafficInOneDirectionKeepsBothAlive() {
        Client client = world.serve().connected();

        for (int i = 0; i < 5000; i++) {
            if (i < 2500) {
                client.net.send(new Num(i));
            } else {
                client.session.send(new Num(i));
            }
            world.network.advance(ofMillis(20));
        }

        assertThat(client.events()).containsExactly(new NetEvent.Connected());
        assertThat(world.got(String.class)).containsExactly("connected");
    }

    @Test
    void roundTripAndJitterAreMeasuredOnBothSidesEvenWhenPongsWaitForCompany() {
        Client steady = world.serve().connected();
        Client shaky = world.connected(World.LAGGY.withJitter(ofMillis(40)));
        world.network.every(ofMillis(70), () -> world.server.broadcast(new Num(0)));

        world.network.advance(ofSeconds(50));

        assertThat(steady.net.stats().roundTrip()).isCloseTo(ofMillis(100), ofMillis(1));
        assertThat(steady.session.stats().roundTrip()).isCloseTo(ofMillis(100), ofMillis(1));
        assertThat(steady.net.stats().jitter()).isLessThan(ofMillis(1));
        assertThat(shaky.net.stats().roundTrip()).isBetween(ofMillis(115), ofMillis(165));
        assertThat(shaky.net.stats().jitter()).isBetween(ofMillis(3), ofMillis(40));
    }

    @Test
    void theServersTimeIsFoundAgainAfterAPauseAndUnderDriftAndNeverGoesBack() {
        world.serverHost.suspend(ofSeconds(123));
        world.network.advance(ofSeconds(500));
        Client client = world.serve().connected(World.LAGGY.withJitter(ofMillis(30)));
        client.host.drift(200);
        long[] last = {0};
        world.network.every(ofMillis(250), () -> {
            assertThat(client.net.serverNanos()).isGreaterThanOrEqualTo(last[0]);
            last[0] = client.net.serverNanos();
        });

        world.serverHost.suspend(ofSeconds(10));
        world.network.advance(ofSeconds(25));
        for (int minute = 0; minute < ofHours(1).toMinutes(); minute++) {
            assertThat(Duration.ofNanos(client.net.serverNanos() - world.serverHost.nowNanos())
                            .abs())
                    .isLessThan(ofMillis(20));
            world.network.advance(Duration.ofMinutes(1));
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 30 * 86_400_000L, (1L << 31) - 3000, (1L << 32) - 3000})
    void longUptimeAndHighCountsChangeNothing(long start) throws ReflectiveOperationException {
        world.network.advance(ofMillis(start));
        Client client = world.serve().client(World.LAGGY).connect("quic");
        skipAhead(client.session, start);
        skipAhead(field(field(field(client.net, "session"), "leg"), "endpoint"), start);
        client.link.setModel(World.LAGGY.withLoss(0.05));

        for (int i = 0; i < 6000; i++) {
            client.net.send(new Rush(i));
            client.session.send(new Num(i));
            world.network.advance(ofMillis(2));
            if (i % 2000 == 1500) {
                client.link.cut();
            }
        }
        client.link.setModel(LinkModel.perfect());
        world.network.advance(ofSeconds(10));

        assertThat(world.got(Rush.class))
                .isEqualTo(IntStream.range(0, 6000).mapToObj(Rush::new).toList());
        assertThat(client.got(Num.class)).isEqualTo(numbers(6000));
        assertThat(client.net.state()).isEqualTo(NetManager.State.CONNECTED);
    }

    /** Makes a fresh session look as if this many frames had gone each way, which would take too long to do. */
    private static void skipAhead(Object endpoint, long count) throws ReflectiveOperationException {
        Object driver = field(endpoint, "driver");
        for (String name : List.of("received", "streamCount", "acknowledgedToPeer", "acknowledgedByPeer")) {
            find(driver.getClass(), name).setLong(driver, count);
        }
        Object buffer = field(field(driver, "outbox"), "buffer");
        for (String name : List.of("headCount", "sentCount", "tailCount", "recentCount")) {
            find(buffer.getClass(), name).setLong(buffer, count);
        }
    }

    private static Object field(Object owner, String name) throws ReflectiveOperationException {
        return find(owner.getClass(), name).get(owner);
    }

    private static Field find(Class<?> type, String name) {
        try {
            Field field = type.getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException e) {
            return find(type.getSuperclass(), name);
        }
    }
}
