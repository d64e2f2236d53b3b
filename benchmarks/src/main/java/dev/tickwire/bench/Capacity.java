package dev.tickwire.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** Adds lockstep rooms to one server until its frames are late. */
final class Capacity {
    private static final int FIRST_PLAYERS = 2000;
    private static final int MOST_STEPS = 12;
    private static final int MOST_TRIES = 3;
    private static final double LATE_MILLIS = 10;

    private Capacity() {}

    static Sample search(Trial trial) throws IOException, InterruptedException {
        int players = trial.connect(trial.scaled(FIRST_PLAYERS));
        trial.start();
        trial.warmUp(trial.timing().leastWarmUp());
        Sample held = new Sample(Status.SATURATED, null, null, "late even with " + players + " players");
        for (int step = 0; step < MOST_STEPS; step++) {
            Reading reading = measure(trial, players);
            // A pause of the machine, or the JIT compiler's turn on the core, should not end the search.
            for (int tries = 1; tries < MOST_TRIES && !holds(reading); tries++) {
                trial.start();
                reading = measure(trial, players);
            }
            if (reading.status() == Status.FAILED) {
                return Sample.of(players, reading);
            } else if (!holds(reading)) {
                return reading.generatorCpu() > Math.max(0.9, reading.serverCpu()) ? atLeast(held) : held;
            }
            held = new Sample(Status.OK, (double) players, reading, null);
            // Long strides while the busier core has room, and short ones near its limit.
            double room = 0.85 / Math.max(reading.serverCpu(), reading.generatorCpu());
            players = trial.connect((int) (players * Math.max(1.08, Math.min(1.6, room))));
            trial.start();
        }
        return atLeast(held);
    }

    private static Reading measure(Trial trial, int players) throws IOException, InterruptedException {
        Duration window = trial.timing().window().dividedBy(2);
        Thread.sleep(window.dividedBy(2).toMillis());
        Reading reading = trial.measure(window);
        System.err.println("    " + Table.row("", Result.Side.of(List.of(Sample.of(players, reading)))));
        return reading;
    }

    private static boolean holds(Reading reading) {
        return reading.tally().p99Millis() < LATE_MILLIS && reading.missing() == 0 && reading.keptUp();
    }

    private static Sample atLeast(Sample held) {
        return new Sample(Status.GENERATOR_BOUND, held.value(), held.reading(), held.problem());
    }
}
