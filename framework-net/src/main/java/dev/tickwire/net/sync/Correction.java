package dev.tickwire.net.sync;

/**
 * Hides a jump in a pose by fading the difference away.
 *
 * @param shown what was drawn at the time of the jump
 * @param truth what should have been
 */
record Correction(Pose shown, Pose truth, long nanos) {
    /** The time in which the difference shrinks to 37%. */
    static final long FADE = 100_000_000;

    static Correction none(Pose pose) {
        return new Correction(pose, pose, 0);
    }

    Pose applyTo(Pose pose, long now) {
        return pose.shifted(truth, shown, Math.exp((double) Math.min(0, nanos - now) / FADE));
    }
}
