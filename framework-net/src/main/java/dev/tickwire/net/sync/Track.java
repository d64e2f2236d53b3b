package dev.tickwire.net.sync;

import java.time.Duration;

/** The poses received of one thing: its path up to the newest, and a guess beyond that. */
final class Track {
    private static final Duration KEPT = Duration.ofSeconds(3);

    /** A longer gap means that the thing stood still, with nothing to report. */
    private static final long SHORTEST_REST = 250_000_000;

    /** After this much silence the guess is taken back, over as long again. */
    private static final double PATIENCE = 300_000_000;

    private final History path;
    private boolean empty = true;
    private boolean moving;
    private long newest;
    private long arrivedAt;
    private long baseline = 1;

    Track(Pose first, long now) {
        this.path = new History(KEPT, now, first);
        this.newest = now;
    }

    /** Ignores a pose that is older than the newest. {@code interval} is the usual time between poses. */
    void add(long stamp, Pose pose, long now, long interval) {
        boolean moved = !pose.equals(path.latest());
        if (empty) {
            // The first pose has no time of its own, so no path leads from it.
            path.restart(stamp, pose);
        } else if (stamp < newest) {
            return;
        } else {
            if (stamp - newest > Math.max(SHORTEST_REST, 4 * interval)) {
                path.restUntil(stamp - interval);
            }
            path.add(stamp, pose);
        }
        moving = moved;
        baseline = interval;
        empty = false;
        newest = stamp;
        arrivedAt = now;
    }

    Pose latest() {
        return path.latest();
    }

    /** The pose at a time, guessing at most {@code limit} past the newest. */
    Pose at(long time, long limit, long now) {
        if (time <= newest || !moving) {
            return path.at(time, newest);
        }
        double trust = Math.max(0, Math.min(1, 2 - (now - arrivedAt - baseline) / PATIENCE));
        double ahead = Math.min(time - newest, limit) * trust;
        // Speed is taken over a whole interval, since poses stamped in a bunch would make it wild.
        return latest().toward(path.at(newest - baseline, newest), -ahead / baseline);
    }
}
