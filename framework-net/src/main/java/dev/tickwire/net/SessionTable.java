package dev.tickwire.net;

import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Limits;
import dev.tickwire.core.session.internal.MemoryBudget;
import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A server's sessions, until their last bytes have gone, and the limits on them as a whole. For any thread. */
final class SessionTable {
    static final CloseReason SHUTDOWN = new CloseReason(CloseReason.Code.SHUTDOWN, "The server is stopping");

    private static final Logger LOG = LoggerFactory.getLogger(NetServer.class);
    private static final CloseReason FULL = new CloseReason(CloseReason.Code.SERVER_FULL, "The server is full");

    final MemoryBudget budget;

    private final Limits limits;
    private final Map<Long, ServerSession> sessions = new ConcurrentHashMap<>();
    private final CompletableFuture<Void> emptied = new CompletableFuture<>();
    private final AtomicBoolean shedding = new AtomicBoolean();
    private volatile boolean stopping;
    private long lastId;

    SessionTable(Limits limits) {
        this.limits = limits;
        this.budget = new MemoryBudget(limits.maxBufferedBytes(), this::shed);
    }

    /** Null if there is no place; {@link #whyNoPlace} then says why. */
    synchronized @Nullable ServerSession add(LongFunction<ServerSession> withId) {
        if (stopping || sessions.size() >= limits.maxConnections()) {
            return null;
        }
        ServerSession session = withId.apply(++lastId);
        sessions.put(lastId, session);
        return session;
    }

    CloseReason whyNoPlace() {
        return stopping ? SHUTDOWN : FULL;
    }

    void remove(ServerSession session) {
        sessions.remove(session.endpoint().id());
        if (stopping && sessions.isEmpty()) {
            emptied.complete(null);
        }
    }

    @Nullable
    ServerSession find(long id) {
        return sessions.get(id);
    }

    Collection<ServerSession> all() {
        return sessions.values();
    }

    boolean isStopping() {
        return stopping;
    }

    /** Closes every session, and completes when all have ended. One with no link cannot be told, and ends at once. */
    CompletableFuture<Void> stop() {
        synchronized (this) {
            stopping = true;
        }
        for (ServerSession session : all()) {
            session.driver.close(SHUTDOWN);
            session.driver.onLoop(() -> {
                if (!session.driver.isLinked()) {
                    session.driver.fail(SHUTDOWN);
                }
            });
        }
        if (sessions.isEmpty()) {
            emptied.complete(null);
        }
        return emptied;
    }

    /** Closes the session that holds the most. Its half-read input is freed a moment later, on its own loop. */
    private void shed() {
        if (!shedding.compareAndSet(false, true)) {
            return;
        }
        try {
            long leaving = all().stream()
                    .filter(session -> session.driver.isAborted())
                    .mapToLong(session -> session.driver.heldBytes())
                    .sum();
            if (budget.used() - leaving > limits.maxBufferedBytes()) {
                all().stream()
                        .filter(session -> !session.driver.isAborted())
                        .max(Comparator.comparingLong(session -> session.driver.heldBytes()))
                        .ifPresent(this::evict);
            }
        } finally {
            shedding.set(false);
        }
    }

    private void evict(ServerSession worst) {
        LOG.warn(
                "Buffers are over {} bytes; closing {}, which holds {}",
                limits.maxBufferedBytes(),
                worst.endpoint(),
                worst.driver.heldBytes());
        worst.driver.abort(new CloseReason(CloseReason.Code.TOO_SLOW, "The server ran out of memory for this session"));
    }
}
