package dev.tickwire.bench;

import dev.tickwire.bench.load.Tally;

/**
 * One measurement of a server under load.
 *
 * @param serverCpu the share of one core
 * @param compiling the share of the time in which the server's JIT compilers were at work
 * @param missing deliveries that had not come by the end of the drain
 */
public record Reading(Tally tally, double serverCpu, double generatorCpu, double compiling, long missing) {
    private static final double FULL_CORE = 0.95;
    private static final double MOST_COMPILING = 0.05;
    private static final double LEAST_OF_OFFERED = 0.97;
    private static final double LONGEST_P99_MILLIS = 200;

    /** Server CPU for each unit of work. */
    double micros() {
        return serverCpu * 1e6 / tally.perSecond();
    }

    boolean keptUp() {
        return tally.perSecond() >= tally.offeredPerSecond() * LEAST_OF_OFFERED
                && tally.p99Millis() <= LONGEST_P99_MILLIS;
    }

    Status status() {
        boolean paced = tally.offeredPerSecond() > 0;
        if (paced && serverCpu > FULL_CORE) {
            return Status.SATURATED;
        } else if (paced && generatorCpu > FULL_CORE) {
            return Status.GENERATOR_BOUND;
        } else if (paced && !keptUp()) {
            return Status.SATURATED;
        } else if (missing != 0 || tally.delivered() == 0) {
            return Status.FAILED;
        }
        return compiling > MOST_COMPILING ? Status.COMPILING : Status.OK;
    }
}
