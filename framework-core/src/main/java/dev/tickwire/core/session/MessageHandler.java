package dev.tickwire.core.session;

/** Handles a message. {@code S} is the sender: a {@link Session}, or a member of a room. */
@FunctionalInterface
public interface MessageHandler<S, M> {
    void handle(S sender, M message);
}
