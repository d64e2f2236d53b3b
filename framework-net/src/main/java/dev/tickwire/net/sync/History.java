package dev.tickwire.net.sync;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;

/**
 * Where one thing has lately been, so that a server can judge a hit as the attacker saw it. It never reaches further
 * back than its span, whatever time a client claims. It belongs to one thread.
 *
 * <pre>{@code
 * History path = new History(Duration.ofSeconds(1), nowNanos(), birthPose);
 * path.add(nowNanos(), pose);                                         // each accepted move
 * boolean hit = path.nearest(muzzle, impact, nowNanos()).distance() < 4;
 * Pose seen = path.at(attack.seenNanos(), nowNanos());
 * }</pre>
 */
public final class History {
    private final long span;
    private final Deque<Sample> samples = new ArrayDeque<>();

    record Sample(long nanos, Pose pose) {}

    public History(Duration span, long nanos, Pose first) {
        if (span.isNegative()) {
            throw new IllegalArgumentException("A history's span is " + span + "; it cannot be negative");
        }
        this.span = span.toNanos();
        samples.add(new Sample(nanos, first));
    }

    /** Records a move. Several may share a time, as when a stream delivers them in a bunch. */
    public void add(long nanos, Pose pose) {
        Sample last = samples.getLast();
        last.pose.requireAlike(pose);
        if (nanos < last.nanos) {
            throw new IllegalArgumentException("The time " + nanos + " is before the last one, " + last.nanos);
        }
        samples.add(new Sample(nanos, pose));
        // One sample from before the span stays, to say where the span begins.
        Sample oldest = samples.removeFirst();
        while (samples.size() > 1 && samples.getFirst().nanos < nanos - span) {
            oldest = samples.removeFirst();
        }
        samples.addFirst(oldest);
    }

    /** Records that it stood still until then, so that the next move is not spread over the whole rest. */
    void restUntil(long nanos) {
        if (nanos > samples.getLast().nanos) {
            add(nanos, latest());
        }
    }

    /** Forgets the path, as after a respawn, so that nothing is hit on the way there. */
    public void restart(long nanos, Pose pose) {
        samples.clear();
        samples.add(new Sample(nanos, pose));
    }

    public Pose latest() {
        return samples.getLast().pose;
    }

    /** The pose at a time, blended between records. A time outside the span counts as the span's nearer end. */
    public Pose at(long nanos, long nowNanos) {
        long time = Math.max(nowNanos - span, Math.min(nowNanos, nanos));
        Sample later = null;
        for (Iterator<Sample> back = samples.descendingIterator(); back.hasNext(); ) {
            Sample sample = back.next();
            if (sample.nanos <= time) {
                return later == null
                        ? sample.pose
                        : sample.pose.toward(later.pose, (double) (time - sample.nanos) / (later.nanos - sample.nanos));
            }
            later = sample;
        }
        return samples.getFirst().pose;
    }

    /** Where a line comes nearest to the path of the span that ends now. */
    public Approach nearest(Vec lineStart, Vec lineEnd, long nowNanos) {
        long since = nowNanos - span;
        Vec from = at(since, nowNanos).position();
        Approach nearest = Approach.between(lineStart, lineEnd, from, from);
        for (Sample sample : samples) {
            if (sample.nanos > since) {
                Approach approach = Approach.between(lineStart, lineEnd, from, sample.pose.position());
                nearest = approach.distance() < nearest.distance() ? approach : nearest;
                from = sample.pose.position();
            }
        }
        return nearest;
    }
}
