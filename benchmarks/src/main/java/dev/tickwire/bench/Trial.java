package dev.tickwire.bench;

import com.google.gson.Gson;
import dev.tickwire.bench.common.Scene;
import dev.tickwire.bench.load.Generator;
import dev.tickwire.bench.load.Tally;
import java.io.IOException;
import java.time.Duration;

/** A fresh server with a fresh generator, and the steps that workloads are made of. */
final class Trial {
    /** Compilers that work less than this in a second count as quiet. */
    private static final long QUIET_MILLIS = 30;

    /** The step in which the system reports a process's CPU time. */
    private static final long CLOCK_TICK_NANOS = 10_000_000;

    /** A lockstep room first fetches a snapshot after 34 s, and the JIT compiler then redoes its hottest code. */
    private static final Duration FIRST_SNAPSHOT = Duration.ofSeconds(48);

    private final Peer peer;
    private final Scene scene;
    private final Settings settings;
    private final Child server;
    private final Child generator;

    Trial(Peer peer, Scene scene, Settings settings, Child server, Child generator) {
        this.peer = peer;
        this.scene = scene;
        this.settings = settings;
        this.server = server;
        this.generator = generator;
    }

    Settings.Timing timing() {
        return settings.timing();
    }

    double startUpMillis() {
        return server.firstAnswerNanos() / 1e6;
    }

    /** A workload's number of clients at the chosen scale. */
    int scaled(int clients) {
        return Math.max(1, (int) (clients * settings.scale()));
    }

    /** Brings the number of clients up to this, in whole rooms if the scene has them. Returns the number. */
    int connect(int clients) throws IOException, InterruptedException {
        int group = scene.hasRooms() ? Scene.ROOM_SIZE : 1;
        int total = Math.min(Generator.MOST_CLIENTS, (clients + group - 1) / group * group);
        generator.ask("connect " + total);
        return total;
    }

    /** The server's heap and direct memory after a full collection. */
    long liveBytes() throws IOException, InterruptedException {
        return server.askNumber("memory");
    }

    /** The usual trial: connects, warms up and measures. */
    Reading run(int clients) throws IOException, InterruptedException {
        connect(scaled(clients));
        start();
        warmUp(peer == Peer.TICKWIRE && scene == Scene.LOCKSTEP ? FIRST_SNAPSHOT : timing().leastWarmUp());
        return measure(timing().window());
    }

    void start() throws IOException, InterruptedException {
        // Moves the connections to the old generation, where they would be on a server that has run for a while.
        liveBytes();
        generator.ask("memory");
        server.ask("start");
        generator.ask("send");
    }

    void warmUp(Duration least) throws IOException, InterruptedException {
        long compiled = 0;
        int quietSeconds = 0;
        for (int seconds = 0; seconds < timing().mostWarmUp().toSeconds(); seconds++) {
            if (quietSeconds >= 2 && seconds >= least.toSeconds()) {
                return;
            }
            Thread.sleep(1000);
            long before = compiled;
            compiled = serverCompiled() + generator.askNumber("compiled");
            quietSeconds = compiled - before < QUIET_MILLIS ? quietSeconds + 1 : 0;
        }
    }

    /** Node does not report its compiler, and when overloaded it would not get round to saying so. */
    private long serverCompiled() throws IOException, InterruptedException {
        return peer == Peer.COLYSEUS ? 0 : server.askNumber("compiled");
    }

    /** Measures, then stops the traffic and waits for what is on its way. */
    Reading measure(Duration window) throws IOException, InterruptedException {
        long compiled = serverCompiled();
        generator.ask("measure");
        Meter serverMeter = new Meter(server);
        Meter generatorMeter = new Meter(generator);
        Thread.sleep(window.toMillis());
        double serverCpu = serverMeter.share();
        double generatorCpu = generatorMeter.share();
        Tally tally = new Gson().fromJson(generator.ask("tally"), Tally.class);
        double compiling = (serverCompiled() - compiled) / 1000.0 / tally.seconds();
        long missing = generator.askNumber("drain " + timing().drain().toNanos());
        return new Reading(tally, serverCpu, generatorCpu, compiling, missing);
    }

    /** The share of a core that the server uses when left alone. */
    double restingCpu() throws IOException, InterruptedException {
        Thread.sleep(timing().leastWarmUp().dividedBy(2).toMillis());
        Meter meter = new Meter(server);
        Thread.sleep(timing().window().toMillis());
        return meter.share();
    }

    private static final class Meter {
        private final Child process;
        private final Duration cpu;
        private final long since = System.nanoTime();

        Meter(Child process) throws IOException {
            this.process = process;
            this.cpu = process.cpu();
        }

        /** Never less than the clock can show, so that a ratio is always finite. */
        double share() throws IOException {
            long used = Math.max(CLOCK_TICK_NANOS, process.cpu().minus(cpu).toNanos());
            return (double) used / (System.nanoTime() - since);
        }
    }
}
