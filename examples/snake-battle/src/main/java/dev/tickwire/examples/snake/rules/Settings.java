package dev.tickwire.examples.snake.rules;

import java.time.Duration;

/**
 * The arena and the length of a match.
 *
 * @param snakes players and computer snakes together
 * @param frames how long the match lasts; 0 for ever
 */
public record Settings(int width, int height, int snakes, int food, int frames) {
    /** The length of a frame. */
    public static final Duration TICK = Duration.ofMillis(60);

    /** Three minutes. */
    public static final Settings DEFAULT = new Settings(1920, 960, 8, 50, 3_000);

    public static final int MAX_SNAKES = 100;

    public Settings {
        require("width", width, 480, 16_384);
        require("height", height, 480, 16_384);
        require("snakes", snakes, 1, MAX_SNAKES);
        require("food", food, 0, 5_000);
        require("frames", frames, 0, Integer.MAX_VALUE);
    }

    public Settings lasting(int frames) {
        return new Settings(width, height, snakes, food, frames);
    }

    public Settings endless() {
        return lasting(0);
    }

    public boolean isEndless() {
        return frames == 0;
    }

    private static void require(String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException("%s must be from %d to %d, not %d".formatted(what, least, most, value));
        }
    }
}
