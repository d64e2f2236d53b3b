package dev.tickwire.core.session.internal;

import dev.tickwire.core.message.Encoded;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Identity;
import dev.tickwire.core.session.Link;
import dev.tickwire.core.session.SendResult;
import dev.tickwire.core.session.Session;
import dev.tickwire.core.session.SessionStats;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The side of a session that the application sees, from any thread. Its {@link Driver} faces the link. */
public final class Endpoint implements Session {
    private final long id;
    private final Driver driver;
    private volatile @Nullable Identity identity;
    private volatile Map<Class<?>, Object> attachments = Map.of();

    Endpoint(long id, Driver driver) {
        this.id = id;
        this.driver = driver;
    }

    @Override
    public long id() {
        return id;
    }

    @Override
    public Protocol protocol() {
        return driver.config.protocol;
    }

    /** Whether it speaks the native format, which alone has request ids and resumes. */
    public boolean isNative() {
        return driver instanceof NativeDriver;
    }

    public Inbox inbox() {
        return driver.inbox;
    }

    @Override
    public SendResult send(Object message) {
        return send(prepare(message), Purpose.MESSAGE, 0);
    }

    /** Sends for a caller that cannot act on the result: a peer that knows the type gets it, or loses the session. */
    public void push(Encoded message) {
        SendResult result = send(message);
        if (result.status() == SendResult.Status.TOO_LARGE || result.status() == SendResult.Status.TOO_MANY_KEYS) {
            close(new CloseReason(CloseReason.Code.TOO_SLOW, result.reason()));
        }
    }

    public SendResult request(long requestId, Encoded request) {
        return send(request, Purpose.REQUEST, requestId);
    }

    public void reply(long requestId, Object request, Reply<?> reply) {
        if (!reply.isOk()) {
            settle(driver.refuse(requestId, request, reply.refusal()));
            return;
        }
        SendResult result = send(prepare(reply.value()), Purpose.REPLY, requestId);
        if (!result.isQueued() && requestId != SessionHost.IMPLICIT_REQUEST) {
            settle(driver.refuse(requestId, request, Refusal.of(Refusal.Code.FAILED, result.reason())));
        }
    }

    private Encoded prepare(Object message) {
        return isNative() || message instanceof Encoded
                ? encode(message)
                : Encoded.lazily(protocol().typeOf(message), message);
    }

    /** Encodes a message, or throws if it is over our own limit. */
    public Encoded encode(Object message) {
        Encoded encoded = protocol().encode(message);
        int limit = driver.config.limits.maxMessageBytes();
        if (encoded.body().length > limit) {
            throw new IllegalArgumentException("%s is %d bytes, over the limit of %d; split it or raise maxMessageBytes"
                    .formatted(encoded.type(), encoded.body().length, limit));
        }
        return encoded;
    }

    private SendResult send(Encoded message, Purpose purpose, long requestId) {
        if (!driver.accepts(message.type())) {
            return new SendResult(SendResult.Status.NOT_ACCEPTED, "The peer does not know " + message.type());
        }
        SendResult result = settle(driver.queue(message, purpose, requestId));
        if (result.isQueued()) {
            driver.host.onSent(message);
        }
        return result;
    }

    /** Acts on a filling queue. A full one closes the session: dropping one message would leave an unseen hole. */
    @SuppressWarnings("ReferenceEquality")
    public SendResult settle(SendResult result) {
        if (result == Outbox.OVERFLOW) {
            close(new CloseReason(
                    CloseReason.Code.TOO_SLOW,
                    "More than " + driver.config.limits.maxQueuedBytes() + " bytes were waiting to be received"));
        }
        if (result == Outbox.BACKED_UP && driver.config.isServer && inbox().deferMessages(true)) {
            driver.outbox.whenDrained().thenRun(() -> inbox().deferMessages(false));
        }
        driver.config.budget.enforce();
        return result;
    }

    @Override
    public CompletableFuture<Void> whenDrained() {
        return driver.outbox.whenDrained().thenRunAsync(() -> {}, executor());
    }

    /** Draws what a message in and a message out will need into the processor's cache. The result means nothing. */
    public long prefetch() {
        return driver.prefetch();
    }

    /** See {@link Link#poll}. It does nothing unless the caller is on the link's loop. */
    public void poll() {
        Link link = driver.loop().inLoop() ? driver.link() : null;
        if (link != null) {
            link.poll();
        }
    }

    public void stopPolling() {
        Link link = driver.loop().inLoop() ? driver.link() : null;
        if (link != null) {
            link.stopPolling();
        }
    }

    @Override
    public boolean isKeepingUp() {
        driver.outbox.paceNext();
        return driver.flowing && isOpen() && !driver.holdsLatest(driver.loop().nowNanos());
    }

    @Override
    public boolean accepts(Class<?> type) {
        return driver.accepts(protocol().type(type));
    }

    @Override
    public void close(CloseReason reason) {
        driver.close(reason);
    }

    @Override
    public boolean isOpen() {
        return driver.isOpen();
    }

    @Override
    public SessionStats stats() {
        return driver.stats();
    }

    @Override
    public InetAddress remoteHost() {
        return driver.remoteHost;
    }

    @Override
    public boolean isPrivate() {
        return driver.isPrivate;
    }

    @Override
    public @Nullable Identity identity() {
        return identity;
    }

    @Override
    public void identify(@Nullable Identity identity) {
        this.identity = identity;
    }

    @Override
    public <T> @Nullable T attachment(Class<T> type) {
        return type.cast(attachments.get(type));
    }

    @Override
    public synchronized <T> void attach(Class<T> type, @Nullable T value) {
        Map<Class<?>, Object> changed = new HashMap<>(attachments);
        if (value == null) {
            changed.remove(type);
        } else {
            changed.put(type, value);
        }
        attachments = Map.copyOf(changed);
    }

    @Override
    public <R> CompletableFuture<R> holdMessages(Supplier<CompletableFuture<R>> work) {
        inbox().hold();
        return CompletableFuture.completedFuture(work)
                .thenCompose(Supplier::get)
                .whenComplete((result, error) -> executor().execute(inbox()::release));
    }

    @Override
    public Executor executor() {
        return task -> inbox().home().execute(task);
    }

    @Override
    public String toString() {
        return "session " + id;
    }
}
