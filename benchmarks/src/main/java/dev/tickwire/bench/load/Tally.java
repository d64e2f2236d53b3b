package dev.tickwire.bench.load;

/**
 * What the generator saw during one measurement.
 *
 * @param delivered units of work: player-frames, states or echoes
 * @param offeredPerSecond 0 if the clients went at the server's pace
 * @param bytes received from the server
 */
public record Tally(
        double seconds, long delivered, double offeredPerSecond, long bytes, double p50Millis, double p99Millis) {
    public double perSecond() {
        return delivered / seconds;
    }
}
