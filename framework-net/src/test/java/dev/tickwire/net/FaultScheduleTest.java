package dev.tickwire.net;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.net.Messages.Ask;
import dev.tickwire.net.Messages.Blob;
import dev.tickwire.net.Messages.Num;
import dev.tickwire.net.Messages.Position;
import dev.tickwire.net.Messages.Rush;
import dev.tickwire.net.Messages.Told;
import dev.tickwire.net.testkit.LinkModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Random traffic over random bad links. Repeat one schedule with -Dseed=N, or run more with -Dschedules=N. */
class FaultScheduleTest {
    @Test
    void nothingIsLostRepeatedOrReordered() {
        long first = Long.getLong("seed", 0);
        long count = System.getProperty("seed") != null ? 1 : Long.getLong("schedules", 1000);
        int resumed = 0;
        int lost = 0;
        for (long seed = first; seed < first + count; seed++) {
            try {
                Schedule schedule = new Schedule(seed);
                lost += schedule.run() ? 0 : 1;
                resumed += schedule.client.got(NetEvent.Resumed.class).isEmpty() ? 0 : 1;
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("Repeat this failure with -Dtest=FaultScheduleTest -Dseed=" + seed, e);
            }
        }
        if (count >= 1000) {
            assertThat(resumed).as("schedules with a resume").isGreaterThan((int) count / 2);
            assertThat(lost)
                    .as("schedules with an outage longer than the window")
                    .isPositive();
        }
    }

    @Test
    void aSeedRepeatsExactly() {
        Schedule first = new Schedule(77);
        Schedule second = new Schedule(77);
        first.run();
        second.run();
        assertThat(second.world.network.nowNanos()).isEqualTo(first.world.network.nowNanos());
        assertThat(second.client.events()).isEqualTo(first.client.events()).contains(new NetEvent.Resumed());
    }

    private static final class Schedule {
        final SplittableRandom random;
        final World world;
        final World.Client client;
        final Side up = new Side();
        final Side down = new Side();
        final List<CompletableFuture<Reply<Told>>> requests = new ArrayList<>();

        Schedule(long seed) {
            random = new SplittableRandom(seed);
            world = new World(seed)
                    .serve(server ->
                            server.loops(random.nextInt(1, 4)).sendWindow(ofMillis(random.nextInt(4) == 0 ? 30 : 0)));
            client = world.client(LinkModel.perfect()).connect(random.nextBoolean() ? "tcp" : "quic");
        }

        /** Returns whether the session survived, which it must unless the outage was too long. */
        boolean run() {
            LinkModel model = LinkModel.perfect()
                    .withRoundTrip(ofMillis(random.nextInt(300)))
                    .withJitter(ofMillis(random.nextInt(60)))
                    .withLoss(random.nextBoolean() ? random.nextDouble(0.1) : 0)
                    .withBytesPerSecond(random.nextBoolean() ? random.nextInt(50_000, 500_000) : 0)
                    .withStalls(ofSeconds(random.nextInt(3) * 5L), ofMillis(random.nextInt(1500)))
                    .withPacketBytes(random.nextInt(3) == 0 ? random.nextInt(30, 300) : 1400);
            client.link.setModel(model);
            boolean doomed = random.nextInt(25) == 0;
            for (int step = 0; step < 60; step++) {
                act(step);
                if (doomed && step == 40) {
                    client.link.setOffline(true);
                    world.network.advance(ofSeconds(60));
                }
                world.network.advance(ofMillis(random.nextInt(120)));
            }
            client.link.setOffline(false);
            if (doomed) {
                checkBothSidesWereTold();
            } else {
                checkAllArrived();
            }
            return !doomed;
        }

        void act(int step) {
            for (int burst = random.nextInt(4); burst > 0; burst--) {
                up.send(client.net::send);
                down.send(client.session::send);
            }
            switch (random.nextInt(40)) {
                case 0, 1 -> client.link.cut();
                case 2 -> client.link.cutAfterBytes(random.nextInt(2000));
                case 3 -> client.link.stall(ofMillis(random.nextInt(2000)));
                case 4 ->
                    (random.nextBoolean() ? client.host : world.serverHost).freeze(ofMillis(random.nextInt(3000)));
                case 5 -> {
                    if (step % 4 == 0) {
                        client.link.sever();
                    }
                }
                case 6, 7, 8, 9 -> {
                    Ask ask = new Ask(requests.size());
                    up.reliable.add(describe(ask));
                    requests.add(client.net.request(ask));
                }
                default -> {}
            }
        }

        void checkAllArrived() {
            world.network.await(
                    () -> requests.stream().allMatch(CompletableFuture::isDone)
                            && client.net.stats().queuedBytes()
                                            + client.session.stats().queuedBytes()
                                    == 0,
                    ofSeconds(110));
            world.network.advance(ofSeconds(4));
            assertThat(client.got(NetEvent.Closed.class)).isEmpty();
            up.checkAgainst(world.log, true);
            down.checkAgainst(client.log, true);
            for (int i = 0; i < requests.size(); i++) {
                assertThat(requests.get(i).join()).isEqualTo(Reply.reply(new Told(i)));
            }
        }

        void checkBothSidesWereTold() {
            assertThat(client.awaitEnd().code()).isEqualTo(CloseReason.Code.LOST);
            assertThat(world.got(CloseReason.class))
                    .extracting(CloseReason::code)
                    .containsExactly(CloseReason.Code.LOST);
            assertThat(requests).allMatch(CompletableFuture::isDone);
            up.checkAgainst(world.log, false);
            down.checkAgainst(client.log, false);
            assertThat(world.server.bufferedBytes()).isZero();
        }

        static String describe(Object message) {
            return message instanceof Blob blob ? "Blob" + Arrays.hashCode(blob.bytes()) : message.toString();
        }

        /** What one side sent. */
        private final class Side {
            final List<String> reliable = new ArrayList<>();
            final Map<Integer, Position> latest = new HashMap<>();
            int next;

            void send(Consumer<Object> out) {
                int kind = random.nextInt(20);
                Object message = kind < 8
                        ? new Num(next++)
                        : kind < 13
                                ? new Rush(next++)
                                : kind < 19 ? new Position(random.nextInt(3), next++) : Blob.of(random.nextInt(5000));
                if (message instanceof Position position) {
                    latest.put(position.id(), position);
                } else {
                    reliable.add(describe(message));
                }
                out.accept(message);
            }

            void checkAgainst(List<Object> log, boolean whole) {
                List<String> arrived = log.stream()
                        .filter(entry -> entry instanceof Num
                                || entry instanceof Rush
                                || entry instanceof Blob
                                || entry instanceof Ask)
                        .map(Schedule::describe)
                        .toList();
                assertThat(arrived).isEqualTo(whole ? reliable : reliable.subList(0, arrived.size()));
                Map<Integer, List<Position>> byKey =
                        World.only(log, Position.class).stream().collect(Collectors.groupingBy(Position::id));
                byKey.values()
                        .forEach(values -> assertThat(
                                        values.stream().map(Position::n).toList())
                                .isSorted()
                                .doesNotHaveDuplicates());
                if (whole) {
                    latest.forEach((key, last) -> assertThat(byKey.get(key)).endsWith(last));
                }
            }
        }
    }
}
