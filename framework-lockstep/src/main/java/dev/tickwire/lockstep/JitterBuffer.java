package dev.tickwire.lockstep;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Says when each frame is due, from when recent ones arrived.
 *
 * <p>Frame n arrives at {@code origin + n * tick}, where the origin varies with the network. Playing from an origin that
 * 95% of frames beat hides the variation, and costs no delay on a steady link. Changes are eased in, so that motion
 * stays smooth.
 */
final class JitterBuffer {
    private static final long DEEPEST = Duration.ofMillis(250).toNanos();
    private static final int SAMPLES = 64;
    /** Play runs at most a tenth faster or slower than real time. */
    private static final int EASE = 10;

    private final long tick;
    private final Deque<Long> origins = new ArrayDeque<>();
    private boolean measured = true;
    private long earliest;
    private long target;
    private long origin = Long.MIN_VALUE;
    private long aheadOrigin;
    private long now;
    private long lastArrival;
    private boolean bursting;

    JitterBuffer(long tickNanos) {
        this.tick = tickNanos;
    }

    void arrived(long frame, long time) {
        long sample = time - frame * tick;
        // No buffer would have hidden a stall this long, so the burst that ends it teaches nothing.
        bursting = origin > sample + DEEPEST || (bursting && time - lastArrival < tick / 2);
        lastArrival = time;
        if (bursting) {
            origins.clear();
            origin = sample;
        }
        // After a pause, what came before says nothing about what follows.
        origins.removeIf(old -> old < sample - DEEPEST);
        if (origins.size() == SAMPLES) {
            origins.removeFirst();
        }
        origins.addLast(sample);
        // A late frame has held the picture still. Going on from there looks better than a jump.
        origin = Math.max(origin, sample);
        measured = false;
    }

    /**
     * Moves the clocks on.
     *
     * @param lead how long before a frame arrives a command must leave to be in it
     */
    void advance(long time, long lead) {
        long ease = (time - now) / EASE;
        now = time;
        if (origins.isEmpty()) {
            return;
        } else if (!measured) {
            measure();
        }
        origin = Math.min(toward(origin, target, ease), earliest + DEEPEST);
        long wanted = earliest - lead - tick;
        aheadOrigin = Math.abs(aheadOrigin - wanted) > DEEPEST / 2 ? wanted : toward(aheadOrigin, wanted, ease);
    }

    private void measure() {
        long[] sorted = origins.stream().mapToLong(Long::longValue).sorted().toArray();
        earliest = sorted[0];
        target = sorted[sorted.length * 95 / 100];
        measured = true;
    }

    private static long toward(long value, long goal, long step) {
        return Math.max(value - step, Math.min(value + step, goal));
    }

    /** The last frame that is due, and how far the time is toward the next. */
    double position() {
        return origins.isEmpty() ? Double.POSITIVE_INFINITY : (double) (now - origin) / tick;
    }

    /** The same for prediction: the first frame that a command sent now can reach. */
    double positionAhead() {
        return origins.isEmpty() ? 0 : (double) (now - aheadOrigin) / tick;
    }
}
