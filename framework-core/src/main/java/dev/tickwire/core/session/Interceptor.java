package dev.tickwire.core.session;

import dev.tickwire.core.message.Encoded;
import dev.tickwire.core.message.Refusal;
import org.jspecify.annotations.Nullable;

/** Sees a server's messages before its handlers and rooms do: for authentication, logging or counting. */
@FunctionalInterface
public interface Interceptor {
    /** Returns null to let the message through, or the refusal that the sender gets instead. */
    @Nullable
    Refusal received(Session session, Object message);

    /** Sees each message and reply that was queued, on the thread that sent it. */
    default void sent(Session session, Encoded message) {}
}
