package dev.tickwire.core.session.internal;

import dev.tickwire.core.event.Clock;
import dev.tickwire.core.event.Scheduler;
import dev.tickwire.core.event.Timers;
import dev.tickwire.core.message.Encoded;
import dev.tickwire.core.message.MessageType;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.CloseReason.Code;
import dev.tickwire.core.session.Link;
import dev.tickwire.core.session.SendResult;
import dev.tickwire.core.session.SessionStats;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The side of a session that faces its link: when to read, when to write, when to give up. A subclass supplies the
 * bytes. Its state belongs to the link's loop; the methods that other threads may call say so.
 */
public abstract class Driver implements Link.Receiver, Runnable {
    private static final byte[] NOTHING = {};

    protected final SessionConfig config;
    protected final SessionHost host;
    protected final Outbox outbox;
    protected final Inbox inbox;
    private final Endpoint session;
    private final RateLimiter rate;
    private final Watchdog watchdog;

    private volatile Scheduler loop;
    private Timers.Timer timer;
    private @Nullable Link link;
    private boolean paused;
    private long flushedAt;
    private long giveUpAt = Clock.NEVER;
    private boolean ended;
    volatile boolean flowing;

    volatile InetAddress remoteHost = InetAddress.getLoopbackAddress();
    volatile boolean isPrivate;
    // Other threads read these for statistics only, and may see them a little late.
    private long bytesSent;
    private long bytesReceived;

    @SuppressWarnings("this-escape")
    protected Driver(long id, SessionConfig config, SessionHost host, Scheduler loop, Executor home) {
        this.config = config;
        this.host = host;
        this.loop = loop;
        this.timer = loop.timer(this::onTimer);
        this.rate = new RateLimiter(config);
        this.watchdog = new Watchdog(config);
        this.outbox = new Outbox(config, this::flushSoon);
        this.inbox = new Inbox(config, host, loop, home, this::flushSoon);
        this.session = new Endpoint(id, this);
    }

    // The wire format, for any thread.

    protected abstract boolean accepts(MessageType<?> type);

    protected abstract SendResult queue(Encoded message, Purpose purpose, long requestId);

    protected abstract SendResult refuse(long requestId, Object request, Refusal refusal);

    /** The last bytes to send, if the format has a way to say why. */
    protected abstract byte @Nullable [] farewell(CloseReason reason);

    // The wire format, for the loop.

    /** Takes bytes, and handles frames for as long as {@link #mayRead} allows. */
    protected abstract void read(byte[] bytes, int offset, int length, long now) throws IOException;

    protected void readDatagram(byte[] bytes, int offset, int length, long now) throws IOException {}

    /** Writes one chunk of what is due, and returns its size. */
    protected abstract int write(Link link, long now);

    /** When there will be something to write, if nothing is queued meanwhile. */
    protected abstract long writeDeadline(long now);

    protected abstract long silenceAllowed();

    protected abstract void onLinkLost(String cause, boolean silent);

    /** Drops what was half read from a link that is gone. */
    protected abstract void forgetInput();

    /** Whether the peer may lack a message that was queued. */
    public abstract boolean hasUnconfirmed();

    protected abstract long inputBytes();

    /** Any thread. */
    protected boolean holdsLatest(long now) {
        return false;
    }

    public final Endpoint session() {
        return session;
    }

    protected final void attach(Link newLink) {
        link = newLink;
        remoteHost = newLink.remoteHost();
        isPrivate = newLink.isEncrypted() || remoteHost.isLoopbackAddress();
        watchdog.restart(loop.nowNanos());
        paused = false;
        flowing = true;
        giveUpAt = Clock.NEVER;
        newLink.setReceiver(this);
        flushSoon();
    }

    /** Drops the link, and ends the session unless another is attached in time. */
    protected final void detach(long patience) {
        if (link != null) {
            link.abort();
            link = null;
        }
        forgetInput();
        flowing = false;
        outbox.holdLatest();
        giveUpAt = loop.nowNanos() + patience;
        timer.setAt(giveUpAt);
    }

    /** Hands a detached session to the loop of its next link. This loop must not touch it afterwards. */
    protected final void moveTo(Scheduler next) {
        if (next != loop) {
            timer.cancel();
            timer = next.timer(this::onTimer);
            loop = next;
            flushSoon();
        }
    }

    /** Runs a task on the session's loop, wherever it is by then. Any thread. */
    public final void onLoop(Runnable task) {
        loop.execute(() -> {
            if (loop.inLoop()) {
                task.run();
            } else {
                onLoop(task);
            }
        });
    }

    protected final Scheduler loop() {
        return loop;
    }

    protected final @Nullable Link link() {
        return link;
    }

    @Override
    public final void onBytes(byte[] bytes, int offset, int length) {
        long now = loop.nowNanos();
        heard(length, now);
        readFrames(bytes, offset, length, now);
    }

    private void heard(int bytes, long now) {
        watchdog.onHeard(now);
        inbox.beginRead(now);
        bytesReceived += bytes;
    }

    private void readFrames(byte[] bytes, int offset, int length, long now) {
        try {
            read(bytes, offset, length, now);
        } catch (IOException e) {
            end(Frames.malformed(e), true);
        }
        inbox.endRead();
        if (link != null && !paused && !mayRead(now)) {
            paused = true;
            link.pauseReading(true);
            flushSoon();
        }
        config.budget.enforce();
    }

    protected final boolean mayRead(long now) {
        return link != null && !inbox.isFull() && rate.allows(now);
    }

    protected final boolean isPaused() {
        return paused;
    }

    /** Counts a frame against the inbound rate, in sixteenths of a message. */
    protected final void charge(int sixteenths, long now) {
        rate.charge(sixteenths, now);
    }

    @Override
    public final void onDatagram(byte[] bytes, int offset, int length) {
        long now = loop.nowNanos();
        heard(length, now);
        try {
            if (!paused && mayRead(now)) {
                readDatagram(bytes, offset, length, now);
            }
        } catch (IOException e) {
            end(Frames.malformed(e), true);
        }
        inbox.endRead();
    }

    @Override
    public final void onWritable() {
        flushSoon();
    }

    @Override
    public final void onClosed(String cause) {
        onLinkLost(cause, false);
    }

    /** Any thread. */
    protected final void flushSoon() {
        loop.afterTurn(this);
    }

    /** Reads what a pause left, writes what is due, and sets the timer for what is next. */
    @Override
    public final void run() {
        if (!loop.inLoop()) {
            flushSoon();
            return;
        }
        long now = loop.nowNanos();
        if (paused && link != null && mayRead(now)) {
            paused = false;
            link.pauseReading(false);
            // Silence is not counted while we do not listen.
            heard(0, now);
            readFrames(NOTHING, 0, 0, now);
        }
        long next = link == null ? giveUpAt : Math.min(flush(link, now), watchdog.checkAt());
        if (!ended) {
            timer.setNoLaterThan(paused && link != null && !inbox.isFull() ? Math.min(next, rate.readyAt(now)) : next);
        }
    }

    /** Returns when to flush again. */
    private long flush(Link out, long now) {
        if (flowing != out.isWritable()) {
            flowing = out.isWritable();
        }
        if (!flowing) {
            outbox.holdLatest();
            return Clock.NEVER;
        }
        long windowEnd = flushedAt + config.sendWindow;
        if (!outbox.beginFlush(now >= windowEnd, holdsLatest(now))) {
            return windowEnd;
        }
        int written = write(out, now);
        if (written > 0) {
            bytesSent += written;
            flushedAt = now;
            out.flush();
        }
        if (written >= Outbox.CHUNK) {
            // The rest waits for the next turn, so that one large transfer does not hold up other sessions.
            loop.execute(this::flushSoon);
        }
        afterFlush(now);
        return writeDeadline(now);
    }

    protected void afterFlush(long now) {}

    protected final long flushedAt() {
        return flushedAt;
    }

    protected final void madeProgress(long now) {
        watchdog.onProgress(now);
        outbox.reportDrained();
    }

    private void onTimer() {
        long now = loop.nowNanos();
        if (now >= giveUpAt) {
            end(new CloseReason(Code.LOST, "The connection was lost and did not come back in time"), false);
        } else if (link != null && now >= watchdog.checkAt()) {
            check(now);
        }
        flushSoon();
    }

    private void check(long now) {
        outbox.trim();
        if (isOpen() && !outbox.isBackedUp()) {
            watchdog.onProgress(now);
        }
        long silence = silenceAllowed();
        if (watchdog.isStuck(now)) {
            end(new CloseReason(Code.TOO_SLOW, "The peer stopped receiving"), true);
        } else if (watchdog.checkSilence(now, silence, paused)) {
            onLinkLost("Nothing was heard for " + silence / 1_000_000 + " ms", true);
        }
    }

    /** See {@link Endpoint#prefetch}. It takes no lock, since that would wait for each fetch. */
    long prefetch() {
        Link current = loop.inLoop() ? link : null;
        boolean ready = current != null && current.isWritable() && mayRead(watchdog.checkAt());
        return ready ? inputBytes() + outbox.prefetch() + timer.deadline() : 0;
    }

    /** Any thread. */
    public final boolean isOpen() {
        return outbox.closeReason() == null;
    }

    /** Stops taking messages, and ends once the peer has those that were queued. Any thread. */
    public final void close(CloseReason reason) {
        if (outbox.seal(reason, farewell(reason))) {
            inbox.refuseMessages();
            closing(reason);
        }
    }

    /** Frees the session's buffers at once, and ends it. Any thread. */
    public final void abort(CloseReason reason) {
        inbox.refuseMessages();
        if (outbox.discard(reason)) {
            closing(reason);
        }
        onLoop(() -> end(reason, true));
    }

    /** Ends the session now. For the loop. */
    public final void fail(CloseReason reason) {
        end(reason, true);
    }

    /** Any thread. */
    public final boolean isAborted() {
        return outbox.isDiscarded();
    }

    public final boolean isLinked() {
        return link != null;
    }

    private void closing(CloseReason reason) {
        outbox.reportDrained();
        host.onClosing(reason);
    }

    /** Ends the session now. If we were closing and the peer has everything, our own reason stands. */
    protected final void end(CloseReason reason, boolean tellPeer) {
        if (ended) {
            return;
        }
        ended = true;
        CloseReason own = outbox.closeReason();
        CloseReason outcome = own == null || hasUnconfirmed() ? reason : own;
        if (link != null) {
            byte[] last = tellPeer ? farewell(own == null ? reason : own) : null;
            if (last != null) {
                link.write(last);
            }
            link.close();
            link = null;
        }
        timer.cancel();
        giveUpAt = Clock.NEVER;
        forgetInput();
        if (outbox.discard(reason)) {
            closing(reason);
        }
        host.onEnded(outcome);
    }

    protected final boolean hasEnded() {
        return ended;
    }

    /** The memory in this session's buffers. Any thread. */
    public final long heldBytes() {
        return outbox.heldBytes() + inbox.heldBytes() + inputBytes();
    }

    SessionStats stats() {
        return new SessionStats(Duration.ZERO, Duration.ZERO, bytesSent, bytesReceived, outbox.queuedBytes());
    }
}
