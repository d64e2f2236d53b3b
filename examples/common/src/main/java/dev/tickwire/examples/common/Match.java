package dev.tickwire.examples.common;

import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One short match between bots, for {@code ./play GAME match}. By default it should end within 30 seconds. */
public interface Match<B extends Bot> {
    /** What the launcher's own flags chose. The data folder is empty, and is deleted afterwards. */
    record Setup(int players, long seed, Path data) {}

    record Score(String name, long score) {}

    /**
     * How it ended.
     *
     * @param facts the game's own fields of the output, such as {@code checksums}; Gson writes them, in the map's order
     * @param fault what went wrong, which makes the exit status 1
     */
    record Report(
            List<Score> scores,
            Map<String, ?> facts,
            @Nullable String fault) {}

    /** The number of bots without {@code --players}. */
    default int usualPlayers() {
        return 4;
    }

    /** Adds the game's rooms and handlers, set up for this match. */
    void install(NetServer.Builder server, Setup setup);

    /** Makes a bot, numbered from 0. Its client is connecting already, so it can send at once. */
    B newBot(NetManager net, int index, Setup setup);

    /** Called when all bots are done, while they are still connected. */
    Report report(List<B> bots);
}
