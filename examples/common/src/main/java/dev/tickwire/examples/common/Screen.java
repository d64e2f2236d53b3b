package dev.tickwire.examples.common;

import dev.tickwire.net.NetManager;

/** A game's window, for {@code ./play GAME} and {@code ./play GAME join}. */
@FunctionalInterface
public interface Screen {
    /**
     * Opens the window and returns when it has closed. The screen builds its client, connects it and closes it.
     *
     * @throws NoDisplayException if no window can be opened
     */
    void open(NetManager.Builder client, String address);
}
