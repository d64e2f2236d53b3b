package dev.tickwire.examples.snake.screen;

import dev.tickwire.examples.snake.rules.Order;
import dev.tickwire.examples.snake.rules.SnakeWorld;
import dev.tickwire.lockstep.CmdModule;
import dev.tickwire.lockstep.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where the window records: the player's file, or else a temporary one for the result's replay button. */
final class Recordings {
    private final boolean kept;
    private @Nullable Path file;

    Recordings(@Nullable Path file) {
        this.kept = file != null;
        this.file = file;
    }

    void begin(CmdModule<Order, SnakeWorld> cmd) throws IOException {
        if (!kept && cmd.confirmed().settings().isEndless()) {
            return;
        }
        if (file == null) {
            file = Files.createTempFile("snake", ".replay");
            file.toFile().deleteOnExit();
        }
        cmd.record(file);
    }

    Replay<Order, SnakeWorld> latest() throws IOException {
        if (file == null) {
            throw new IOException("The match was not recorded");
        }
        return Replay.read(file, SnakeWorld.RULES);
    }
}
