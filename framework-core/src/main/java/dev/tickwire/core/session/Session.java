package dev.tickwire.core.session;

import dev.tickwire.core.message.Protocol;
import java.net.InetAddress;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A conversation with one peer, which outlives its sockets. Every reliable message arrives once and in order, or the
 * session closes with a reason. Any thread may call any method.
 */
public interface Session {
    /** Unique within one server. */
    long id();

    /** The types that this side knows, built-in ones included. */
    Protocol protocol();

    /**
     * Queues a message. What depends on the peer comes back as the result.
     *
     * @throws IllegalArgumentException if the message is not in the protocol, or is over our own limits
     */
    SendResult send(Object message);

    /** Completes on {@link #executor()} once the session is no longer backed up, or is closed. */
    CompletableFuture<Void> whenDrained();

    /**
     * Whether the link is taking what it is given. For a sender of changes, who can skip a turn while this is false and
     * send one merged change later, where {@code LATEST} would do that for whole values. Ask before each send: asking
     * is what keeps the measurement going.
     */
    boolean isKeepingUp();

    /** Whether the peer knows this type. */
    boolean accepts(Class<?> type);

    /** Sends what is queued, then the reason. Messages that are not yet handled are dropped. */
    void close(CloseReason reason);

    default void kick(String message) {
        close(CloseReason.kicked(message));
    }

    /** True until either side closes it or it is lost; so also true while it is interrupted. */
    boolean isOpen();

    SessionStats stats();

    /** The peer's IP address on the newest connection. */
    InetAddress remoteHost();

    /** Whether the newest connection is safe from eavesdroppers: encrypted, or within this machine. */
    boolean isPrivate();

    @Nullable
    Identity identity();

    void identify(@Nullable Identity identity);

    <T> @Nullable T attachment(Class<T> type);

    /** Keeps one value of each class with the session. Null removes it. */
    <T> void attach(Class<T> type, @Nullable T value);

    /**
     * Delivers none of the session's messages, nor its closing, until the work has ended in any way. It is for a
     * handler, such as a login's, whose outcome decides what later messages mean.
     */
    <R> CompletableFuture<R> holdMessages(Supplier<CompletableFuture<R>> work);

    /** Runs tasks on the thread that runs this session's handlers. */
    Executor executor();
}
