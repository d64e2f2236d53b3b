package dev.tickwire.net.sync;

/** Learns how often and how late a sender's poses arrive, and so how far in the past to show them. */
final class Playout {
    private static final double MS = 1e6;

    /** A stall, or a first pose that was kept for long, counts as no later than this. */
    private static final double LARGEST_SURPRISE = 300 * MS;

    /** The shown time runs at most this share fast or slow while the delay adapts. */
    private static final double SLEW = 0.1;

    private boolean started;
    private long newest;
    private double interval = 100 * MS;
    private double needed;
    private double spread = 10 * MS;
    private double delay;
    private long adaptedAt;

    /** Notes an arrival. Things that share a playout may all report the same one. */
    void arrived(long stamp, long now) {
        if (!started) {
            started = true;
            newest = stamp;
            needed = Math.min((double) (now - stamp), LARGEST_SURPRISE) + interval;
            delay = needed;
            adaptedAt = now;
        } else if (stamp > newest) {
            // A long gap is more often a rest than a slower sender.
            double gap = Math.min((double) (stamp - newest), 3 * interval);
            double surprise = Math.min(now - stamp + gap - needed, LARGEST_SURPRISE);
            newest = stamp;
            interval = Math.max(MS, interval + (gap - interval) / 8);
            needed += surprise / 16;
            spread += (Math.abs(surprise) - spread) / 16;
        }
    }

    long newest() {
        return newest;
    }

    /** The usual time between poses. */
    long interval() {
        return (long) interval;
    }

    /** The time to show now. From the first arrival on, it never goes back. */
    long shownAt(long now) {
        double elapsed = Math.max(0, now - adaptedAt);
        double change = (needed + 2.5 * spread - delay) * Math.min(1, elapsed / (1000 * MS));
        delay += Math.max(-SLEW * elapsed, Math.min(SLEW * elapsed, change));
        adaptedAt = Math.max(adaptedAt, now);
        return now - (long) delay;
    }
}
