package dev.tickwire.net.room;

import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.Identity;
import dev.tickwire.core.session.Session;
import java.util.concurrent.CompletableFuture;

/** Lets in a player whom another node of the {@link Cluster} has identified. */
@FunctionalInterface
public interface Arrival {
    /** Gives the session its identity, or refuses. It runs on the session's loop, whose messages wait meanwhile. */
    CompletableFuture<? extends Reply<?>> admit(Session session, Identity player);
}
