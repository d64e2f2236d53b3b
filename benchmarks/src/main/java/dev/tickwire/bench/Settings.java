package dev.tickwire.bench;

import java.time.Duration;
import java.util.List;

/**
 * What the command line chose.
 *
 * @param peers those to compare Tickwire with
 * @param scale multiplies each workload's number of clients
 * @param tickwireFlags extra JVM flags for Tickwire's server
 */
public record Settings(List<Peer> peers, int rounds, Timing timing, double scale, List<String> tickwireFlags) {
    /**
     * How long each part of a trial takes.
     *
     * @param mostWarmUp the warm-up ends earlier when the JIT compilers have gone quiet
     * @param drain how long the last messages may take to arrive
     */
    public record Timing(Duration leastWarmUp, Duration mostWarmUp, Duration window, Duration drain) {
        static final Timing FULL = ofSeconds(10, 60, 8, 10);
        static final Timing QUICK = ofSeconds(5, 25, 4, 2);

        static Timing ofSeconds(int leastWarmUp, int mostWarmUp, int window, int drain) {
            return new Timing(
                    Duration.ofSeconds(leastWarmUp),
                    Duration.ofSeconds(mostWarmUp),
                    Duration.ofSeconds(window),
                    Duration.ofSeconds(drain));
        }

        Timing withWindow(Duration other) {
            return new Timing(leastWarmUp, mostWarmUp, other, drain);
        }
    }
}
