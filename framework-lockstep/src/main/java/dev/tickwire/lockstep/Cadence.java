package dev.tickwire.lockstep;

import java.time.Duration;

/**
 * The rhythm of a match, which both sides work out alike. Frames are checked in batches, counted from 0.
 *
 * @param strictDelay 0 in an optimistic match
 */
record Cadence(long tickNanos, int checkEvery, int strictDelay) {
    private static final int FRAMES_PER_REPORT = 32;
    private static final Duration COMMAND_LIFE = Duration.ofSeconds(2);

    boolean isStrict() {
        return strictDelay > 0;
    }

    /** How many frames it takes to fill this time. */
    int frames(Duration time) {
        return (int) ((time.toNanos() + tickNanos - 1) / tickNanos);
    }

    /** How many frames early or late a command may be. */
    int commandWindow() {
        return frames(COMMAND_LIFE) + strictDelay;
    }

    int checksPerBatch() {
        return Math.max(1, FRAMES_PER_REPORT / checkEvery);
    }

    int framesPerBatch() {
        return checksPerBatch() * checkEvery;
    }

    long batchOf(long frame) {
        return (frame - 1) / framesPerBatch();
    }

    /** The frame that a batch's checksum at this index belongs to. */
    long checkedFrame(long batch, int index) {
        return batch * framesPerBatch() + (index + 1L) * checkEvery;
    }
}
