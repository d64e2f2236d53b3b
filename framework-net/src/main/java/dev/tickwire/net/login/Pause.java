package dev.tickwire.net.login;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.tickwire.core.session.Session;
import dev.tickwire.core.session.internal.Endpoint;
import dev.tickwire.core.session.internal.Inbox;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** For the server's side of a login, whose outcome decides what the session's later messages mean. */
public final class Pause {
    private Pause() {}

    /** Delivers none of the session's messages, nor its closing, until the work has ended in any way. */
    public static <R> CompletableFuture<R> during(Session session, Supplier<CompletableFuture<R>> work) {
        Inbox inbox = ((Endpoint) session).inbox();
        inbox.hold();
        return completedFuture(work)
                .thenCompose(Supplier::get)
                .whenComplete((result, error) -> session.executor().execute(inbox::release));
    }
}
