package dev.tickwire.examples.snake;

import dev.tickwire.examples.snake.rules.Settings;
import picocli.CommandLine.Option;

/** The flags that size the arena. */
final class ArenaFlags {
    @Option(names = "--width", paramLabel = "N", description = "Of the arena. Default: ${DEFAULT-VALUE}.")
    int width = Settings.DEFAULT.width();

    @Option(names = "--height", paramLabel = "N", description = "Of the arena. Default: ${DEFAULT-VALUE}.")
    int height = Settings.DEFAULT.height();

    @Option(
            names = "--snakes",
            paramLabel = "N",
            description = "Players and computer snakes together, up to 100. Default: ${DEFAULT-VALUE}.")
    int snakes = Settings.DEFAULT.snakes();

    @Option(names = "--food", paramLabel = "N", description = "Pieces, up to 5000. Default: ${DEFAULT-VALUE}.")
    int food = Settings.DEFAULT.food();

    /** A timed match with room for at least this many players. */
    Settings settings(int players, int frames) {
        if (frames < 1) {
            throw new IllegalArgumentException("--frames is " + frames + "; it must be at least 1");
        }
        if (players > Settings.MAX_SNAKES) {
            throw new IllegalArgumentException("--players is " + players + "; an arena holds " + Settings.MAX_SNAKES);
        }
        Settings asked = new Settings(width, height, snakes, food, frames);
        return players <= snakes ? asked : new Settings(width, height, players, food, frames);
    }
}
