package dev.tickwire.net;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.tickwire.core.message.Encoded;
import dev.tickwire.core.session.SendResult;
import dev.tickwire.core.session.internal.SessionHost;
import dev.tickwire.net.room.Join;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;

/**
 * What a client has sent since a join that is not yet answered. The answer may be that the room is on another server,
 * which must then get all of it. The session's lock orders the additions.
 */
final class Journal {
    private static final int OVERHEAD = 64;
    private static final SendResult BACKED_UP = new SendResult(SendResult.Status.BACKED_UP, "A join is under way");

    private record Sent(long requestId, Encoded message) {
        int size() {
            return message.body().length + OVERHEAD;
        }
    }

    /** By request id, each join and what came behind it. */
    private final NavigableMap<Long, List<Sent>> joins = new TreeMap<>();

    private final long maxBytes;
    private volatile long bytes;
    private CompletableFuture<Void> drained = completedFuture(null);

    Journal(long maxBytes) {
        this.maxBytes = maxBytes;
    }

    /** Returns what to tell the sender. */
    SendResult add(long requestId, Encoded message, SendResult queued) {
        boolean join = requestId != SessionHost.NO_REQUEST && message.message() instanceof Join;
        if (bytes == 0 && !join) {
            return queued;
        }
        synchronized (this) {
            if (join) {
                joins.put(requestId, new ArrayList<>());
            } else if (joins.isEmpty()) {
                return queued;
            }
            Sent sent = new Sent(requestId, message);
            joins.lastEntry().getValue().add(sent);
            bytes += sent.size();
            return isBackedUp() ? BACKED_UP : queued;
        }
    }

    long bytes() {
        return bytes;
    }

    boolean isFull() {
        return bytes >= maxBytes;
    }

    private boolean isBackedUp() {
        return bytes >= maxBytes / 2;
    }

    synchronized CompletableFuture<Void> whenDrained() {
        if (isBackedUp() && drained.isDone()) {
            drained = new CompletableFuture<>();
        }
        return drained;
    }

    /** The request has been answered. If it was a join, what came behind it is with the right server. */
    void forget(long requestId) {
        if (bytes > 0 && isJoin(requestId)) {
            forgetBefore(requestId + 1);
            reportDrained();
        }
    }

    private synchronized boolean isJoin(long requestId) {
        return joins.containsKey(requestId);
    }

    void forgetBefore(long requestId) {
        takeBefore(requestId);
    }

    private synchronized List<Sent> takeBefore(long requestId) {
        Map<Long, List<Sent>> earlier = joins.headMap(requestId);
        List<Sent> all = earlier.values().stream().flatMap(List::stream).toList();
        earlier.clear();
        bytes -= all.stream().mapToLong(Sent::size).sum();
        return all;
    }

    /** Empties the journal into a sender, which adds to it again. */
    void replay(BiConsumer<Long, Encoded> sender) {
        takeBefore(Long.MAX_VALUE).forEach(sent -> sender.accept(sent.requestId, sent.message));
    }

    void clear() {
        forgetBefore(Long.MAX_VALUE);
        reportDrained();
    }

    private void reportDrained() {
        CompletableFuture<Void> waiters;
        synchronized (this) {
            if (isBackedUp()) {
                return;
            }
            waiters = drained;
        }
        waiters.complete(null);
    }
}
