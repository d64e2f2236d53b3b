package dev.tickwire.examples.common;

import dev.tickwire.net.testkit.LoadBot;

/** A computer player on a client of its own. One thread runs all the bots, so a bot never blocks. */
public interface Bot extends LoadBot {
    /** Acts, after its client's {@code update()}. It is called every few milliseconds, also once it is done. */
    @Override
    void update();

    /**
     * How far its match has come: 1 when it is done, and never less than before. An estimate will do. Cuts are spread
     * over it, and a match whose progress stands still for a minute has failed.
     */
    double progress();

    @Override
    default boolean isDone() {
        return progress() >= 1;
    }
}
