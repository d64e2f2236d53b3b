package dev.tickwire.net.transport;

import dev.tickwire.core.event.Scheduler;
import java.util.concurrent.CompletableFuture;

/** A {@link Network}'s thread of events. */
public interface Loop extends Scheduler {
    /** A busy loop wakes at multiples of this, so timers that fall on them share a turn and are on time. */
    long GRID_NANOS = 2_000_000;

    /** Closes the loop's links and stops it, dropping later tasks. A shared loop stops with its last user. */
    CompletableFuture<Void> close();
}
