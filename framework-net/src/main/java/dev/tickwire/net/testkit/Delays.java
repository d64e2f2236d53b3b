package dev.tickwire.net.testkit;

/** Counts delays in buckets that are 1% wide, so that a run of any length takes the same memory. */
final class Delays {
    private static final double STEP = Math.log(1.01);

    /** Enough for any long. */
    private final long[] buckets = new long[4400];

    private long count;
    private long longest;

    void add(long nanos) {
        buckets[(int) Math.ceil(Math.log((double) Math.max(1, nanos)) / STEP)]++;
        count++;
        longest = Math.max(longest, nanos);
    }

    LoadReport.Percentiles inMillis() {
        return new LoadReport.Percentiles(at(0.5), at(0.9), at(0.99), at(0.999), at(1));
    }

    private double at(double share) {
        int bucket = 0;
        for (long seen = buckets[0]; seen < share * count; seen += buckets[bucket]) {
            bucket++;
        }
        return Math.round(Math.min((double) longest, Math.exp(bucket * STEP)) / 1e3) / 1e3;
    }
}
