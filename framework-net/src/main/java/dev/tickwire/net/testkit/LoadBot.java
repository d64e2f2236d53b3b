package dev.tickwire.net.testkit;

import dev.tickwire.net.NetManager;
import org.jspecify.annotations.Nullable;

/** A computer player in a {@link Load}. One thread runs all the bots and their listeners, so a bot never blocks. */
@FunctionalInterface
public interface LoadBot {
    /** Acts. It is called every few milliseconds. */
    void update();

    /** A bot that is done leaves, and a new one takes its place. */
    default boolean isDone() {
        return false;
    }

    /** Why a bot that is done gave up, such as a refused login; or null. It is counted among the refusals. */
    default @Nullable String fault() {
        return null;
    }

    /** Makes bots. */
    @FunctionalInterface
    interface Factory {
        /** The client is connecting already, so the bot can send at once. Numbers count from 0 and never repeat. */
        LoadBot create(NetManager net, int number);
    }
}
