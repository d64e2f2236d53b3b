package dev.tickwire.core.session.internal;

/** Judges when a link's peer has been silent, or has taken nothing, for too long. */
final class Watchdog {

    /** After the silence is up, the loop reads for this long before it judges: it may have been stalled itself. */
    private static final long LAST_CHANCE = 20_000_000;

    private final SessionConfig config;
    private long heardAt;
    private boolean suspect;
    private long progressAt;
    private long checkAt;

    Watchdog(SessionConfig config) {
        this.config = config;
    }

    void restart(long now) {
        onHeard(now);
        onProgress(now);
    }

    void onHeard(long now) {
        heardAt = now;
        suspect = false;
    }

    /** The peer took something, or has little to take. */
    void onProgress(long now) {
        progressAt = now;
    }

    /** When to call {@link #checkSilence} next. */
    long checkAt() {
        return checkAt;
    }

    /** It gets as long as a peer that is noticed to be gone and comes back at the last moment. */
    boolean isStuck(long now) {
        return now - progressAt > config.silence + config.resumeWindow + config.heartbeat;
    }

    /** Returns whether the peer has been silent for longer than is allowed, while we were listening. */
    boolean checkSilence(long now, long allowed, boolean paused) {
        long left = paused ? allowed : allowed - (now - heardAt);
        checkAt = now + Math.min(config.heartbeat, Math.max(left, LAST_CHANCE));
        boolean confirmed = suspect && left <= 0;
        suspect = left <= 0;
        return confirmed;
    }
}
