package dev.tickwire.core.session.internal;

import dev.tickwire.core.event.Clock;

/**
 * Keeps {@code LATEST} values out of the network's queues, where a newer one could no longer replace them. It watches
 * one value at a time on its way. If that one is overdue, the others are held, and afterwards spaced further apart.
 */
final class LatestPacer {
    private static final long SMALLEST_GAP = 10_000_000;
    private static final long LARGEST_GAP = 1_000_000_000;

    private long seenCount;
    private long gap;
    /** How long a value takes with no others around it: more than the best round trip, if the route has changed. */
    private long loneTrip;

    private boolean lastWasAlone;
    private long watchedCount;
    private long watchedSince = Clock.NEVER;
    private long askedAt;
    private volatile long overdueAt = Clock.NEVER;
    private volatile long spacedUntil;

    /** When waiting values may next be released; never, while the watched one is overdue. Any thread. */
    long releaseAt(long now) {
        return now > overdueAt ? Clock.NEVER : spacedUntil;
    }

    /** Notes a flush. Returns true if the peer, which acknowledges lazily, should be asked to. */
    boolean onFlush(long latestCount, long now, long bestRoundTrip) {
        if (latestCount == seenCount) {
            return false;
        }
        seenCount = latestCount;
        spacedUntil = now + gap;
        long patience = Math.max(bestRoundTrip + Heartbeat.PONG_PATIENCE * 3 / 2, loneTrip + loneTrip / 4);
        if (watchedSince == Clock.NEVER) {
            watchedCount = latestCount;
            watchedSince = now;
        }
        if (overdueAt == Clock.NEVER && (gap > 0 || now - watchedSince > patience)) {
            askedAt = now;
            overdueAt = now + patience;
            return true;
        }
        return false;
    }

    /** Returns true if values were being held for this acknowledgement. */
    boolean onAck(long count, long now) {
        if (watchedSince == Clock.NEVER || count < watchedCount) {
            return false;
        }
        boolean late = now > overdueAt;
        boolean alone = seenCount == watchedCount;
        boolean measured = alone && lastWasAlone && askedAt == watchedSince;
        loneTrip = measured ? now - watchedSince : Math.min(loneTrip, now - watchedSince);
        lastWasAlone = alone;
        // A late value with nothing queued behind it was large or had far to go. Wider gaps would not help.
        if (late && !alone) {
            gap = Math.min(LARGEST_GAP, Math.max(2 * gap, Math.max(SMALLEST_GAP, (now - askedAt) / 16)));
        } else if (!late || measured) {
            gap = gap < SMALLEST_GAP ? 0 : gap - gap / 4;
        }
        watchedSince = Clock.NEVER;
        overdueAt = Clock.NEVER;
        return late;
    }
}
