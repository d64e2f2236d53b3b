package dev.tickwire.net.transport;

import dev.tickwire.core.event.Scheduler;
import java.util.concurrent.CompletableFuture;

/** A {@link Network}'s thread of events. */
public interface Loop extends Scheduler {
    /** Closes the loop's links and stops it, dropping later tasks. A shared loop stops with its last user. */
    CompletableFuture<Void> close();
}
