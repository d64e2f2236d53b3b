package dev.tickwire.net.sync;

import dev.tickwire.core.event.Clock;

/** Every {@link Smoothing}: each reads the same track at another time, and all but one fade out the jumps. */
final class TrackSmoother implements Smoother {
    private static final long LONGEST_FORECAST = 250_000_000;

    /** How far a buffer that has run dry guesses. */
    private static final long LONGEST_BRIDGE = 100_000_000;

    private final Smoothing method;
    private final Clock clock;
    private final Playout playout;
    private final Track track;
    private Correction correction;

    TrackSmoother(Smoothing method, Clock clock, Playout playout, Pose first) {
        this.method = method;
        this.clock = clock;
        this.playout = playout;
        this.track = new Track(first, clock.nowNanos());
        this.correction = Correction.none(first);
    }

    @Override
    public void add(long serverNanos, Pose pose) {
        pose.requireAlike(track.latest());
        long now = clock.nowNanos();
        Pose shown = poseAt(now);
        playout.arrived(serverNanos, now);
        track.add(serverNanos, pose, now, playout.interval());
        correction = new Correction(shown, aimAt(now), now);
    }

    @Override
    public Pose pose() {
        return poseAt(clock.nowNanos());
    }

    private Pose poseAt(long now) {
        return method == Smoothing.SNAP ? aimAt(now) : correction.applyTo(aimAt(now), now);
    }

    private Pose aimAt(long now) {
        return switch (method) {
            case SNAP, FOLLOW -> track.latest();
            case FORECAST -> track.at(now, LONGEST_FORECAST, now);
            case BUFFERED -> track.at(playout.shownAt(now), LONGEST_BRIDGE, now);
        };
    }

    @Override
    public long seenNanos() {
        return seenNanos(method, playout, clock.nowNanos());
    }

    static long seenNanos(Smoothing method, Playout playout, long now) {
        return switch (method) {
            case SNAP -> playout.newest();
            case FOLLOW -> playout.newest() - Correction.FADE;
            case FORECAST -> now;
            case BUFFERED -> playout.shownAt(now);
        };
    }
}
