package dev.tickwire.examples.common;

import dev.tickwire.net.NetServer;
import java.nio.file.Path;
import java.util.List;

/** A game's server, for {@code ./play GAME server} and behind the window of {@code ./play GAME}. */
@FunctionalInterface
public interface Host {
    /** Adds the game's rooms, handlers and formats. The data folder may not exist yet. */
    void install(NetServer.Builder server, Path data);

    /** Where it listens without {@code --listen}. Behind a window, free ports replace these. */
    default List<String> usualAddresses() {
        return List.of("tcp://localhost:7777");
    }

    /** Runs once the server is listening. */
    default void onListening(NetServer server) {}
}
