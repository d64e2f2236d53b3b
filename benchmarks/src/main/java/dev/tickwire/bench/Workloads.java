package dev.tickwire.bench;

import static dev.tickwire.bench.Peer.COLYSEUS;
import static dev.tickwire.bench.Peer.KRYONET;
import static dev.tickwire.bench.Peer.NETTY;
import static dev.tickwire.bench.Peer.NETTY_TUNED;
import static dev.tickwire.bench.Peer.ZFOO;

import dev.tickwire.bench.common.Scene;
import dev.tickwire.bench.features.Features;
import dev.tickwire.bench.snake.SnakeWorkload;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** Every workload, in the order they run. */
final class Workloads {
    static final List<Peer> PEERS = List.of(KRYONET, NETTY, NETTY_TUNED, ZFOO, COLYSEUS);

    private static final String PER_STATE = "us of CPU per state delivered";
    private static final String PER_ECHO = "us of CPU per echo";
    private static final String STATES = "100 rooms of 10; 40 bytes at 20 Hz to the other nine";
    private static final String RATE_LIMIT = "; Tickwire's inbound rate limit is raised";

    private static final List<Workload> BESIDE_PEERS = List.of(
            new Contest(
                    cost(
                            "lockstep",
                            "",
                            "us of CPU per player-frame",
                            "200 rooms of 10; 4 bytes at 15 Hz; a frame every 66 ms"),
                    Scene.LOCKSTEP,
                    PEERS,
                    cpuWith(2000)),
            new Contest(
                    cost("state-sync", "50 ms window", PER_STATE, STATES + "; Tickwire's send window is 50 ms"),
                    Scene.WINDOWED,
                    List.of(NETTY_TUNED, COLYSEUS),
                    cpuWith(1000)),
            new Contest(cost("state-sync", "no window", PER_STATE, STATES), Scene.RELAY, PEERS, cpuWith(1000)),
            new ReplicationWorkload(),
            new Contest(
                    cost("pipelined", "", PER_ECHO, "64 clients, 32 echoes of 40 bytes in flight each" + RATE_LIMIT),
                    Scene.PIPELINED,
                    PEERS,
                    cpuWith(64)),
            new Contest(
                    cost("echo", "loaded", PER_ECHO, "64 clients, one echo of 40 bytes in flight each" + RATE_LIMIT),
                    Scene.ECHO,
                    PEERS,
                    cpuWith(64)),
            new Contest(
                    cost("echo", "quiet", "us per round trip, median", "one client, an echo every 10 ms" + RATE_LIMIT),
                    Scene.QUIET,
                    PEERS,
                    Workloads::roundTrip),
            new Contest(
                    cost("idle", "memory", "KB per connection", "5,000 idle connections; heap and direct memory"),
                    Scene.IDLE,
                    PEERS,
                    Workloads::memory),
            new Contest(
                    cost("idle", "no clients", "% of a core", "no clients; at least one 10 ms clock tick is counted"),
                    Scene.IDLE,
                    PEERS,
                    trial -> Sample.of(100 * trial.restingCpu())),
            new Contest(
                    new Measure("capacity", "", "players", true, "lockstep rooms, added until p99 lateness is 10 ms"),
                    Scene.LOCKSTEP,
                    List.of(NETTY, NETTY_TUNED),
                    Capacity::search),
            new Contest(
                    cost("start-up", "server", "ms", "from starting the process until it listens"),
                    Scene.IDLE,
                    PEERS,
                    trial -> Sample.of(trial.startUpMillis())));

    static final List<Workload> ALL = Stream.of(
                    BESIDE_PEERS.stream(), Features.workloads(), Stream.of(new SnakeWorkload()))
            .<Workload>flatMap(some -> some)
            .toList();

    private Workloads() {}

    private static Measure cost(String workload, String variant, String unit, String setUp) {
        return new Measure(workload, variant, unit, false, setUp);
    }

    static Contest.Procedure cpuWith(int clients) {
        return trial -> {
            Reading reading = trial.run(clients);
            return Sample.of(reading.micros(), reading);
        };
    }

    private static Sample roundTrip(Trial trial) throws IOException, InterruptedException {
        trial.connect(1);
        trial.start();
        Thread.sleep(trial.timing().leastWarmUp().toMillis());
        Reading reading = trial.measure(trial.timing().window().dividedBy(2));
        return Sample.of(reading.tally().p50Millis() * 1000, reading);
    }

    private static Sample memory(Trial trial) throws IOException, InterruptedException {
        // The first connections pay for classes and pools that later ones share.
        int first = trial.connect(100);
        long before = trial.liveBytes();
        int added = trial.connect(first + trial.scaled(5000)) - first;
        // Longer than a heartbeat, so that each connection is as it will stay.
        Thread.sleep(3000);
        return Sample.of((trial.liveBytes() - before) / 1000.0 / added);
    }
}
