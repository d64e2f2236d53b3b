package dev.tickwire.net.wire.internal;

import dev.tickwire.core.event.Clock;
import dev.tickwire.core.event.Scheduler;
import dev.tickwire.core.message.Encoded;
import dev.tickwire.core.message.MessageType;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.CloseReason.Code;
import dev.tickwire.core.session.Link;
import dev.tickwire.core.session.SendResult;
import dev.tickwire.core.session.internal.Driver;
import dev.tickwire.core.session.internal.Frames;
import dev.tickwire.core.session.internal.Outbox;
import dev.tickwire.core.session.internal.Outbox.Haste;
import dev.tickwire.core.session.internal.Purpose;
import dev.tickwire.core.session.internal.RateLimiter;
import dev.tickwire.core.session.internal.SessionConfig;
import dev.tickwire.core.session.internal.SessionHost;
import dev.tickwire.core.session.internal.Undecoded;
import dev.tickwire.net.wire.WireFormat;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A session in a {@link WireFormat}. It lives as long as its one link, and forgets what it has written. */
public final class PlainDriver extends Driver {
    private static final Logger LOG = LoggerFactory.getLogger(PlainDriver.class);
    private static final SendResult NOTHING_TO_SAY = new SendResult(SendResult.Status.NOT_ACCEPTED, "");

    private static final CloseReason PEER_CLOSED = new CloseReason(Code.CLOSED, "The peer closed the connection");

    private final BoundFormat bound;
    private final WireFormat format;
    private final FrameSplitter splitter;
    private boolean probed;
    private long probeAt;
    private boolean peerClosed;

    public PlainDriver(
            long id, SessionConfig config, SessionHost host, Scheduler loop, Executor home, BoundFormat bound) {
        super(id, config, host, loop, home);
        this.bound = bound;
        this.format = bound.format;
        this.splitter = new FrameSplitter(bound.framing, config.limits.maxMessageBytes(), config.budget);
    }

    public void start(Link link) {
        attach(link);
    }

    @Override
    protected boolean accepts(MessageType<?> type) {
        return format.accepts(type.javaType());
    }

    @Override
    protected SendResult queue(Encoded message, Purpose purpose, long requestId) {
        byte[] frame;
        try {
            frame = message.encodedBy(bound);
        } catch (RuntimeException e) {
            // Thrown on, it would stop a broadcast halfway through the room.
            LOG.warn("{} cannot be written in the format of {}", message.type(), session(), e);
            return new SendResult(
                    SendResult.Status.NOT_ACCEPTED, "The peer's format cannot hold it: " + e.getMessage());
        }
        if (frame.length > config.limits.maxMessageBytes()) {
            // Throws unless only the format has made it that large.
            session().encode(message);
        }
        Object key = purpose == Purpose.MESSAGE ? message.key() : null;
        return key != null
                ? outbox.addLatest(key, Outbox.UNFRAMED, frame)
                : outbox.add(Outbox.UNFRAMED, frame, purpose.haste(message));
    }

    @Override
    protected SendResult refuse(long requestId, Object request, Refusal refusal) {
        return queue(bound.refusal(request, refusal));
    }

    private SendResult queue(byte @Nullable [] frame) {
        return frame == null ? NOTHING_TO_SAY : outbox.add(Outbox.UNFRAMED, frame, Haste.PROMPT);
    }

    @Override
    protected byte @Nullable [] farewell(CloseReason reason) {
        return reason.equals(PEER_CLOSED) ? null : bound.farewell(reason);
    }

    @Override
    protected void read(byte[] bytes, int offset, int length, long now) {
        if (!isOpen()) {
            return;
        }
        splitter.feed(bytes, offset, length);
        try {
            while (isOpen() && mayRead(now)) {
                byte[] frame = splitter.next();
                if (frame == null) {
                    endIfPeerClosed();
                    return;
                }
                charge(RateLimiter.costOf(frame.length), now);
                onFrame(frame);
            }
        } catch (IOException | RuntimeException e) {
            close(Frames.malformed(e));
        }
    }

    private void onFrame(byte[] frame) throws IOException {
        byte[] answer = format.answer(frame);
        Object message = answer == null ? format.decode(frame) : null;
        if (answer != null) {
            session().settle(queue(bound.framing.wrap(answer)));
        } else if (message instanceof Refusal refusal) {
            // Through the inbox, since answers must come in the order of the frames.
            inbox.addMessage(null, frame.length, () -> session().settle(refuse(0, refusal, refusal)));
        } else if (message != null) {
            take(config.protocol.typeOf(message), message, frame);
        }
    }

    private void take(MessageType<?> type, Object message, byte[] frame) {
        if (inbox.wantsBytes(frame.length, loop())) {
            Undecoded.Decoder again = () -> type.javaType().cast(Objects.requireNonNull(format.decode(frame)));
            inbox.addMessage(
                    type.keyOf(message), frame.length, new Undecoded(this, type, SessionHost.IMPLICIT_REQUEST, again));
        } else {
            inbox.deliver(type, message, SessionHost.IMPLICIT_REQUEST, frame.length, loop());
        }
    }

    @Override
    protected int write(Link link, long now) {
        if (now >= probeAt) {
            probed = link.probe();
            probeAt = probed ? now + config.limits.heartbeat().toNanos() : Clock.NEVER;
        }
        int written = outbox.writeUnframed(link);
        if (written > 0) {
            madeProgress(now);
        }
        return written;
    }

    @Override
    protected void afterFlush(long now) {
        if (!isOpen() && !hasUnconfirmed()) {
            end(new CloseReason(Code.CLOSED, "Closed"), false);
        }
    }

    @Override
    protected long writeDeadline(long now) {
        return probeAt;
    }

    @Override
    protected long silenceAllowed() {
        Duration silence = probed ? config.limits.silence() : format.silence();
        return silence == null ? Clock.NEVER / 2 : silence.toNanos();
    }

    @Override
    protected void onLinkLost(String cause, boolean silent) {
        if (silent) {
            end(new CloseReason(Code.LOST, cause), false);
            return;
        }
        // What it said before it closed still counts, at the usual rate.
        peerClosed = true;
        if (!isOpen()) {
            endSoon();
        } else if (!isPaused()) {
            endIfPeerClosed();
        }
    }

    private void endIfPeerClosed() {
        if (peerClosed) {
            inbox.add(() -> {
                close(PEER_CLOSED);
                onLoop(this::endSoon);
            });
        }
    }

    /** A peer that closed only its own half may still be waiting for answers. */
    private void endSoon() {
        loop().after(hasUnconfirmed() ? config.limits.closeTimeout() : Duration.ZERO, () -> end(PEER_CLOSED, false));
    }

    @Override
    protected void forgetInput() {
        splitter.close();
    }

    @Override
    public boolean hasUnconfirmed() {
        return outbox.queuedBytes() > 0;
    }

    @Override
    protected long inputBytes() {
        return splitter.heldBytes();
    }
}
