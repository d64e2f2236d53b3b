package dev.tickwire.core.session.internal;

import dev.tickwire.core.event.Clock;
import dev.tickwire.core.event.Scheduler;
import dev.tickwire.core.message.Delivery;
import dev.tickwire.core.message.Encoded;
import dev.tickwire.core.message.MessageType;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Link;
import dev.tickwire.core.session.SendResult;
import dev.tickwire.core.session.SessionStats;
import dev.tickwire.core.session.internal.Outbox.Haste;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A session in the native format. Both sides count reliable frames from the start of the session. A new link begins at
 * the count that its receiver named in the handshake, so nothing is lost or repeated and no frame carries a number.
 */
public final class NativeDriver extends Driver {
    private static final Logger LOG = LoggerFactory.getLogger(NativeDriver.class);

    /** An acknowledgement goes alone only when the peer is holding this much for us. */
    private static final int ACK_BYTES = 32 * 1024;

    private final FrameReader reader;
    private final Heartbeat heartbeat;
    private @Nullable DatagramSender datagrams;
    private volatile @Nullable LatestPacer pacer;
    private volatile @Nullable PeerTable peer;
    private long patience;
    private boolean confirmed;
    private boolean reportedUnknown;

    private long received;
    /** The count of the stream's next frame. It is behind {@link #received} when datagrams came first. */
    private long streamCount;

    private long acknowledgedToPeer;
    private int bytesToAcknowledge;
    private long acknowledgedByPeer;

    public NativeDriver(long id, SessionConfig config, SessionHost host, Scheduler loop, Executor home) {
        super(id, config, host, loop, home);
        this.reader = new FrameReader(config.limits.maxMessageBytes() + Frames.MAX_OVERHEAD, config.budget);
        this.heartbeat = new Heartbeat(config.heartbeat);
    }

    /** Learns what the peer can take, and how long to wait for it after a break. */
    public void meet(Handshake.Offer offer, Duration patience) {
        this.peer = config.tableOf(offer);
        this.patience = patience.toNanos();
    }

    /** Drops the link, if any, to make way for one on the given loop. False if it is too late for that. */
    public boolean handOver(Scheduler next) {
        if (hasEnded()) {
            return false;
        }
        detach(patience);
        moveTo(next);
        return true;
    }

    /** Goes on over a link whose handshake is done. {@code rest} is what arrived behind the handshake. */
    public void resume(Link link, long peerReceived, byte[] rest) {
        if (hasEnded()) {
            link.abort();
            return;
        }
        streamCount = received;
        acknowledgedToPeer = received;
        confirmed = false;
        datagrams = null;
        pacer = null;
        heartbeat.restart();
        attach(link);
        try {
            outbox.rewindTo(peerReceived);
            onAck(peerReceived, loop().nowNanos());
        } catch (IOException e) {
            end(Frames.malformed(e), true);
        }
        if (link() != null && rest.length > 0) {
            onBytes(rest, 0, rest.length);
        }
    }

    public long received() {
        return received;
    }

    public Heartbeat heartbeat() {
        return heartbeat;
    }

    @Override
    protected boolean accepts(MessageType<?> type) {
        PeerTable table = peer;
        return table == null || table.accepts(type);
    }

    @Override
    protected SendResult queue(Encoded message, Purpose purpose, long requestId) {
        byte[] body = message.body();
        PeerTable table = peer;
        if (table != null && body.length > table.maxMessageBytes()) {
            return new SendResult(
                    SendResult.Status.TOO_LARGE,
                    "%s is %d bytes, over the peer's limit of %d"
                            .formatted(message.type(), body.length, table.maxMessageBytes()));
        }
        int id = Frames.FIRST_MESSAGE + message.type().index();
        if (purpose != Purpose.MESSAGE) {
            FrameWriter call = new FrameWriter().varint(requestId).varint(id).raw(body, 0, body.length);
            int type = purpose == Purpose.REQUEST ? Frames.REQUEST : Frames.REPLY;
            return outbox.add(type, call.body(), purpose.haste(message));
        }
        Object key = message.key();
        return key != null ? outbox.addLatest(key, id, body) : outbox.add(id, body, purpose.haste(message));
    }

    @Override
    protected SendResult refuse(long requestId, Object request, Refusal refusal) {
        return outbox.add(Frames.REFUSAL, Frames.refusalBody(requestId, refusal).body(), Haste.PROMPT);
    }

    @Override
    protected byte[] farewell(CloseReason reason) {
        return Frames.close(reason);
    }

    @Override
    protected void read(byte[] bytes, int offset, int length, long now) throws IOException {
        reader.feed(bytes, offset, length);
        while (mayRead(now) && reader.next()) {
            if (!confirmed) {
                confirmed = true;
                host.onConfirmed();
            }
            if (!Frames.isReliable(reader.type())) {
                onControl(now);
            } else if (streamCount++ == received) {
                onReliable(reader, now);
            } else {
                charge(1, now);
            }
        }
        reader.keepRest();
    }

    @Override
    protected void readDatagram(byte[] bytes, int offset, int length, long now) throws IOException {
        if (!confirmed) {
            return;
        }
        charge(1, now);
        FrameReader datagram = new FrameReader(length, config.budget);
        datagram.feed(bytes, offset, length);
        datagram.startOfHeader();
        onAck(datagram.varint(), now);
        if (datagram.remaining() == 0) {
            return;
        }
        long count = datagram.varint();
        datagram.endOfHeader();
        for (; count <= received && mayRead(now) && datagram.next(); count++) {
            if (count == received) {
                onReliable(datagram, now);
            }
        }
        datagrams().oweAck();
        flushSoon();
    }

    private void onControl(long now) throws IOException {
        // Acknowledgements come with the peer's every write, and should not halve its allowance.
        charge(reader.type() == Frames.ACK ? 1 : 16, now);
        switch (reader.type()) {
            case Frames.ACK -> onAck(reader.varint(), now);
            case Frames.PING -> {
                heartbeat.onPing(reader, arrival(now), now - flushedAt() < Heartbeat.PONG_PATIENCE);
                flushSoon();
            }
            case Frames.PONG -> heartbeat.onPong(reader, arrival(now));
            case Frames.HELLO, Frames.WELCOME -> throw new IOException("A second handshake on one connection");
            default -> {} // Kept for later versions to add to.
        }
    }

    private long arrival(long now) {
        return now - Objects.requireNonNull(link()).waitedNanos();
    }

    private void onAck(long count, long now) throws IOException {
        if (count <= acknowledgedByPeer) {
            return;
        }
        outbox.acknowledge(count);
        acknowledgedByPeer = count;
        madeProgress(now);
        if (pacer != null && pacer.onAck(count, now)) {
            flushSoon();
        }
        if (!isOpen() && outbox.unacknowledgedFrames() == 0) {
            end(new CloseReason(CloseReason.Code.CLOSED, "Closed"), false);
        }
    }

    private void onReliable(FrameReader frame, long now) throws IOException {
        received++;
        charge(RateLimiter.costOf(frame.remaining()), now);
        boolean owedLittle = bytesToAcknowledge < ACK_BYTES;
        bytesToAcknowledge = Math.min(ACK_BYTES, bytesToAcknowledge + frame.remaining() + 2);
        if (owedLittle && bytesToAcknowledge == ACK_BYTES) {
            flushSoon();
        }
        switch (frame.type()) {
            case Frames.CLOSE -> {
                CloseReason reason = Frames.readClose(frame);
                writeAck(Objects.requireNonNull(link()));
                end(reason, false);
            }
            case Frames.REFUSAL -> {
                int size = frame.remaining();
                deliverReply(frame.varint(), Reply.refuse(new Refusal(frame.text(), frame.text())), size);
            }
            case Frames.REQUEST, Frames.REPLY -> onMessage(frame, frame.varint(), frame.number(Integer.MAX_VALUE));
            default -> onMessage(frame, SessionHost.NO_REQUEST, frame.type());
        }
    }

    private void onMessage(FrameReader frame, long requestId, int typeId) throws IOException {
        MessageType<?> type = Objects.requireNonNull(peer).typeWithId(typeId);
        int size = frame.remaining();
        if (type == null) {
            onUnknown(requestId, typeId);
        } else if (size > config.limits.maxMessageBytes()) {
            throw new IOException(
                    "%s is %d bytes, over the limit of %d".formatted(type, size, config.limits.maxMessageBytes()));
        } else if (isOpen()) {
            try {
                take(frame, type, requestId, size);
            } catch (IOException | RuntimeException e) {
                throw Undecoded.malformed(type, e);
            }
        }
    }

    private void take(FrameReader frame, MessageType<?> type, long requestId, int size) throws IOException {
        if (frame.type() == Frames.REPLY) {
            deliverReply(requestId, Reply.reply(frame.rest(type.codec())), size);
        } else if (inbox.wantsBytes(size, loop())) {
            byte[] body = frame.copyOfRest();
            boolean keyed = requestId <= 0 && type.delivery() == Delivery.LATEST;
            Object key = keyed ? type.keyOf(Undecoded.decode(type, body)) : null;
            inbox.addMessage(key, size, new Undecoded(this, type, requestId, () -> Undecoded.decode(type, body)));
        } else {
            Object message = Objects.requireNonNull(frame.rest(type.codec()), "its codec returned null");
            inbox.deliver(type, message, requestId, size, loop());
        }
    }

    private void deliverReply(long requestId, Reply<?> reply, int size) {
        if (!config.isServer) {
            inbox.addMessage(null, size, () -> host.onReply(requestId, reply));
        }
    }

    /** Only what was queued before the handshake can be unknown here; afterwards {@code send} says so. */
    private void onUnknown(long requestId, int typeId) {
        if (requestId != SessionHost.NO_REQUEST) {
            Refusal refusal = Refusal.of(Refusal.Code.UNHANDLED, "The server does not know this request");
            session().settle(refuse(requestId, typeId, refusal));
        } else if (!reportedUnknown) {
            reportedUnknown = true;
            LOG.warn("{} sent a message of a type that is not in our protocol", session());
        }
    }

    @Override
    protected int write(Link link, long now) {
        int written = outbox.writeFrames(link);
        long latestCount = outbox.latestCount();
        if (latestCount > acknowledgedByPeer) {
            if (pacer == null) {
                pacer = new LatestPacer();
            }
            if (pacer.onFlush(latestCount, now, heartbeat.bestRoundTrip())) {
                heartbeat.pingNow();
            }
        }
        written += heartbeat.write(link, now, written > 0);
        if (received > acknowledgedToPeer && (written > 0 || bytesToAcknowledge == ACK_BYTES)) {
            written += writeAck(link);
        }
        return link.maxDatagram() == 0 ? written : written + datagrams().write(link, outbox, received, now);
    }

    private int writeAck(Link link) {
        byte[] ack = new FrameWriter().varint(received).frame(Frames.ACK);
        link.write(ack);
        acknowledgedToPeer = received;
        bytesToAcknowledge = 0;
        return ack.length;
    }

    private DatagramSender datagrams() {
        if (datagrams == null) {
            datagrams = new DatagramSender();
        }
        return datagrams;
    }

    @Override
    protected boolean holdsLatest(long now) {
        LatestPacer current = pacer;
        return current != null && now < current.releaseAt(now);
    }

    @Override
    protected long writeDeadline(long now) {
        long next = Math.min(heartbeat.deadline(), datagrams == null ? Clock.NEVER : datagrams.deadline());
        return pacer != null && outbox.hasWaitingLatest() ? Math.min(next, pacer.releaseAt(now)) : next;
    }

    @Override
    protected long silenceAllowed() {
        return config.silence;
    }

    @Override
    protected void onLinkLost(String cause, boolean silent) {
        detach(patience);
        host.onInterrupted(cause);
    }

    @Override
    protected void forgetInput() {
        reader.clear();
    }

    @Override
    public boolean hasUnconfirmed() {
        return outbox.unacknowledgedMessages() > 0;
    }

    @Override
    protected long inputBytes() {
        return reader.heldBytes();
    }

    @Override
    long prefetch() {
        return super.prefetch() + heartbeat.roundTrip();
    }

    @Override
    SessionStats stats() {
        SessionStats counts = super.stats();
        return new SessionStats(
                Duration.ofNanos(heartbeat.roundTrip()),
                Duration.ofNanos(heartbeat.jitter()),
                counts.bytesSent(),
                counts.bytesReceived(),
                counts.queuedBytes());
    }
}
