package dev.tickwire.net.sync;

import dev.tickwire.core.event.Clock;

/** The ways to draw what another machine moves. */
public enum Smoothing {
    /** Shows the newest pose as it is. */
    SNAP,
    /** Glides toward the newest pose. It never overshoots, and trails by a further 100 ms. */
    FOLLOW,
    /** Guesses the present from the newest speed, up to 250 ms ahead. It is the nearest, but overshoots in turns. */
    FORECAST,
    /** Shows the true path, just late enough that the next pose has usually arrived. It is the smoothest. */
    BUFFERED;

    /**
     * Starts smoothing one thing.
     *
     * @param serverClock usually {@code net::serverNanos}
     * @param first shown until another is added
     */
    public Smoother start(Clock serverClock, Pose first) {
        return new TrackSmoother(this, serverClock, new Playout(), first);
    }
}
