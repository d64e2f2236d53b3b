package dev.tickwire.examples.snake;

import dev.tickwire.examples.common.Host;
import dev.tickwire.examples.snake.room.SnakeRoom;
import dev.tickwire.examples.snake.rules.Settings;
import dev.tickwire.lockstep.LockstepOptions;
import dev.tickwire.net.NetServer;
import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The server and its flags. */
final class SnakeHost implements Host {
    @Mixin
    final ArenaFlags arena = new ArenaFlags();

    @Option(
            names = "--frames",
            paramLabel = "N",
            description = "The length of a timed match, in frames of 60 ms. Default: ${DEFAULT-VALUE}.")
    int frames = Settings.DEFAULT.frames();

    @Option(names = "--replays", description = "Keeps a replay of every match in the data folder.")
    boolean replays;

    @Override
    public void install(NetServer.Builder server, Path data) {
        LockstepOptions options = LockstepOptions.defaults();
        SnakeRoom.install(
                server, arena.settings(1, frames), replays ? options.replays(data.resolve("replays")) : options);
    }
}
