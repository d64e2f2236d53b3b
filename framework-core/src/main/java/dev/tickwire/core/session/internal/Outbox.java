package dev.tickwire.core.session.internal;

import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Limits;
import dev.tickwire.core.session.Link;
import dev.tickwire.core.session.SendResult;
import dev.tickwire.core.session.SendResult.Status;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Where the threads that send meet the loop that writes: the one lock of a session's output, and its limits.
 *
 * <p>{@code LATEST} values wait apart, replacing each other, until the link can take them. Then they join the stream as
 * ordinary reliable frames, which is why the last one always arrives.
 */
public final class Outbox {
    /** The frame type of bytes that are in their wire format already. */
    public static final int UNFRAMED = -1;

    /** Flushing this much at a time keeps a backlog here, where it is counted, and lets heartbeats past. */
    static final int CHUNK = 64 * 1024;

    static final SendResult QUEUED = new SendResult(Status.QUEUED, "");
    static final SendResult BACKED_UP = new SendResult(Status.BACKED_UP, "The peer is falling behind");
    static final SendResult CLOSED = new SendResult(Status.CLOSED, "The session is closed");
    static final SendResult OVERFLOW = new SendResult(Status.CLOSED, "The peer fell too far behind");

    private static final int WAITING_OVERHEAD = 96;

    /** How soon a frame should leave. */
    public enum Haste {
        /** Within the send window. */
        NORMAL,
        /** In this turn. */
        PROMPT,
        /** In this turn, and in datagrams too. */
        URGENT
    }

    private final SendBuffer buffer;
    private final Limits limits;
    private final MemoryBudget budget;
    private final Runnable wake;
    private @Nullable Map<Object, Waiting> latest;
    private int latestBytes;
    private boolean latestHeld = true;
    private volatile boolean paceNext;
    private long latestCount;
    private long urgentCount;
    private boolean awake;
    private boolean pressing;
    /** Set under the lock with the last frame, so that whoever sees that frame acknowledged also sees this. */
    private volatile @Nullable CloseReason closeReason;

    private boolean endsWithFarewell;
    private boolean discarded;
    private @Nullable CompletableFuture<Void> drained;

    Outbox(SessionConfig config, Runnable wake) {
        this.limits = config.limits;
        this.budget = config.budget;
        this.buffer = new SendBuffer(budget);
        this.wake = wake;
    }

    public synchronized SendResult add(int type, byte[] body, Haste haste) {
        if (closeReason != null) {
            return CLOSED;
        }
        if (queuedBytes() + SendBuffer.sizeOf(type, body) > limits.maxQueuedBytes()) {
            return OVERFLOW;
        }
        if (latest != null && !latestHeld) {
            // Keeps the order in which things were sent, for as long as the link allows.
            releaseLatest();
        }
        buffer.append(type, body);
        if (paceNext) {
            paceNext = false;
            latestCount = buffer.count();
        }
        if (haste == Haste.URGENT) {
            urgentCount = buffer.count();
        }
        return queued(haste != Haste.NORMAL || buffer.unsent() >= CHUNK);
    }

    public synchronized SendResult addLatest(Object key, int type, byte[] body) {
        if (closeReason != null) {
            return CLOSED;
        }
        if (latest == null) {
            latest = new LinkedHashMap<>();
        }
        Waiting old = latest.get(key);
        if (old == null && latest.size() >= limits.maxLatestKeys()) {
            return new SendResult(Status.TOO_MANY_KEYS, limits.maxLatestKeys() + " keys are waiting already");
        }
        int growth = body.length - (old == null ? -WAITING_OVERHEAD : old.body.length);
        if (queuedBytes() + growth > limits.maxQueuedBytes()) {
            return OVERFLOW;
        }
        latest.put(key, new Waiting(type, body));
        latestBytes += growth;
        budget.add(growth);
        return queued(false);
    }

    private SendResult queued(boolean prompt) {
        if (!awake || (prompt && !pressing)) {
            wake.run();
        }
        awake = true;
        pressing |= prompt;
        return isBackedUp() ? BACKED_UP : QUEUED;
    }

    /** Queues a last frame, if there is one, and refuses all others. Returns false if it was sealed already. */
    synchronized boolean seal(CloseReason reason, byte @Nullable [] last) {
        if (closeReason != null) {
            return false;
        }
        releaseLatest();
        if (last != null) {
            buffer.append(UNFRAMED, last);
            endsWithFarewell = true;
        }
        closeReason = reason;
        queued(true);
        return true;
    }

    /** Frees everything. Returns false if it was sealed already. */
    synchronized boolean discard(CloseReason reason) {
        boolean first = closeReason == null;
        closeReason = first ? reason : closeReason;
        discarded = true;
        forgetLatest();
        buffer.discard();
        return first;
    }

    /** Starts a flush, unless all that waits can wait for the send window. */
    synchronized boolean beginFlush(boolean windowOpen, boolean holdLatest) {
        if (!windowOpen && awake && !pressing) {
            return false;
        }
        awake = false;
        pressing = false;
        latestHeld = holdLatest;
        if (!holdLatest) {
            releaseLatest();
        }
        return true;
    }

    /** Has the next frame watched on its way, as a {@code LATEST} value is. */
    void paceNext() {
        paceNext = true;
    }

    synchronized void holdLatest() {
        latestHeld = true;
    }

    private void releaseLatest() {
        if (latest != null) {
            latest.values().forEach(waiting -> buffer.append(waiting.type, waiting.body));
            latestCount = buffer.count();
            urgentCount = latestCount;
            forgetLatest();
        }
    }

    private void forgetLatest() {
        budget.add(-latestBytes);
        latestBytes = 0;
        latest = null;
    }

    synchronized int writeFrames(Link link) {
        return buffer.writeFrames(link, CHUNK);
    }

    public synchronized int writeUnframed(Link link) {
        return buffer.writeUnframed(link, CHUNK);
    }

    synchronized boolean copyUrgent(FrameWriter datagram, int room) {
        return !discarded && buffer.copyRecent(datagram, room, urgentCount);
    }

    synchronized void acknowledge(long count) throws IOException {
        if (!discarded) {
            buffer.acknowledge(count);
        }
    }

    synchronized void rewindTo(long count) throws IOException {
        if (!discarded) {
            buffer.rewindTo(count);
        }
    }

    /** Completes when the outbox is no longer backed up. */
    synchronized CompletableFuture<Void> whenDrained() {
        if (closeReason != null || !isBackedUp()) {
            return CompletableFuture.completedFuture(null);
        }
        if (drained == null) {
            drained = new CompletableFuture<>();
        }
        return drained;
    }

    /** Tells those who wait, if there is now room for a good many messages. */
    public void reportDrained() {
        CompletableFuture<Void> waiters;
        synchronized (this) {
            waiters = drained;
            if (waiters == null || (closeReason == null && queuedBytes() > limits.maxQueuedBytes() / 4)) {
                return;
            }
            drained = null;
        }
        waiters.complete(null);
    }

    @Nullable
    CloseReason closeReason() {
        return closeReason;
    }

    synchronized boolean isDiscarded() {
        return discarded;
    }

    long prefetch() {
        return buffer.prefetch();
    }

    synchronized void trim() {
        buffer.trim();
    }

    synchronized boolean isBackedUp() {
        return queuedBytes() >= limits.maxQueuedBytes() / 2;
    }

    public synchronized long queuedBytes() {
        return (long) buffer.size() + latestBytes;
    }

    synchronized long heldBytes() {
        return (long) buffer.capacity() + latestBytes;
    }

    synchronized long unacknowledgedFrames() {
        return buffer.count() - buffer.acknowledgedCount();
    }

    public synchronized long unacknowledgedMessages() {
        return unacknowledgedFrames() - (endsWithFarewell ? 1 : 0);
    }

    synchronized boolean hasWaitingLatest() {
        return latest != null;
    }

    /** The count of frames up to the last that is paced: see {@link LatestPacer}. */
    synchronized long latestCount() {
        return latestCount;
    }

    /** The count of frames up to the last that belongs in datagrams. */
    synchronized long urgentCount() {
        return urgentCount;
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Waiting(int type, byte[] body) {}
}
