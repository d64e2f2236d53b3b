package dev.tickwire.net;

import dev.tickwire.core.message.Encoded;
import dev.tickwire.core.message.MessageType;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Limits;
import dev.tickwire.core.session.SendResult;
import dev.tickwire.core.session.SessionStats;
import dev.tickwire.core.session.internal.SessionHost;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.Seat;
import dev.tickwire.net.room.Transfer;
import dev.tickwire.net.transport.Address;
import dev.tickwire.net.transport.Loop;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * One session of a {@link NetManager}, from {@code connect} to its last event, whichever servers it is with meanwhile.
 * Its lock keeps what is sent in the same order on the wire and in the journal.
 */
final class ClientSession implements ClientLeg.Listener, Move.Outcome {
    static final SessionStats NO_STATS = new SessionStats(Duration.ZERO, Duration.ZERO, 0, 0, 0);

    private static final CloseReason GOODBYE = new CloseReason(CloseReason.Code.CLOSED, "The client disconnected");
    private static final CloseReason OVERFLOW =
            new CloseReason(CloseReason.Code.TOO_SLOW, "Too much was sent on the way to the room's server");

    final List<Address> addresses;
    /** Completes on the loop, when the last bytes have gone. */
    final CompletableFuture<Void> ended = new CompletableFuture<>();
    /** Completes after the last event has been delivered. */
    final CompletableFuture<CloseReason> reported = new CompletableFuture<>();

    private final Limits limits;
    private final Loop loop;
    private final ClientListeners listeners;
    private final ClientRequests requests;
    private final Journal journal;

    private volatile ClientLeg leg;
    private volatile @Nullable Move move;
    private Transfer.@Nullable Redirect redirect;
    private @Nullable CloseReason cutShort;
    private int liveLegs;
    private SessionStats earlierLegs = NO_STATS;

    ClientSession(ClientSettings settings, Loop loop, List<Address> addresses, ClientListeners listeners) {
        this.limits = settings.session().limits;
        this.loop = loop;
        this.addresses = addresses;
        this.listeners = listeners;
        this.journal = new Journal(limits.maxQueuedBytes());
        this.requests = new ClientRequests(loop, limits.requestTimeout(), this::inOrder, this::moveOn);
        this.leg = new ClientLeg(settings, loop, addresses, new PasswordGuard(settings.plaintextPasswords()), this);
    }

    ClientLeg leg() {
        return leg;
    }

    void start() {
        start(leg);
    }

    private synchronized void start(ClientLeg next) {
        liveLegs++;
        next.ended.thenRun(() -> {
            if (legEnded()) {
                requests.stopWatching();
                ended.complete(null);
            }
        });
        next.start();
    }

    private synchronized boolean legEnded() {
        return --liveLegs == 0;
    }

    synchronized boolean isOpen() {
        return move == null ? leg.endpoint.isOpen() : cutShort == null;
    }

    synchronized SessionStats stats() {
        SessionStats now = leg.endpoint.stats();
        return new SessionStats(
                now.roundTrip(),
                now.jitter(),
                earlierLegs.bytesSent() + now.bytesSent(),
                earlierLegs.bytesReceived() + now.bytesReceived(),
                move == null ? now.queuedBytes() : journal.bytes());
    }

    SendResult send(Object message) {
        Encoded encoded = leg.endpoint.encode(message);
        SendResult result;
        synchronized (this) {
            // Only its reply says where a join led, so it always goes as a request.
            boolean join = encoded.message() instanceof Join && leg.endpoint.isNative();
            result = queue(join ? requests.open(Seat.class, reportingRefusal()) : SessionHost.NO_REQUEST, encoded);
        }
        return result == null ? new SendResult(SendResult.Status.NOT_ACCEPTED, PasswordGuard.REFUSAL.reason()) : result;
    }

    private CompletableFuture<Reply<Seat>> reportingRefusal() {
        CompletableFuture<Reply<Seat>> reply = new CompletableFuture<>();
        reply.thenAccept(seat -> {
            if (!seat.isRefused(Refusal.Code.SESSION_LOST)) {
                onReply(SessionHost.NO_REQUEST, seat);
            }
        });
        return reply;
    }

    <R> CompletableFuture<Reply<R>> request(Object request, Class<R> replyType) {
        if (!leg.endpoint.isNative()) {
            throw new IllegalStateException("A wire format has no request ids; use send() and a listener");
        }
        Encoded encoded = leg.endpoint.encode(request);
        CompletableFuture<Reply<R>> reply = new CompletableFuture<>();
        long id;
        SendResult result;
        synchronized (this) {
            id = requests.open(replyType, reply);
            result = queue(id, encoded);
        }
        refuseUnlessQueued(id, result);
        return reply;
    }

    private @Nullable SendResult queue(long requestId, Encoded message) {
        if (move == null) {
            SendResult result = leg.send(requestId, message);
            return result != null && result.isQueued() ? journal.add(requestId, message, result) : result;
        } else if (journal.isFull()) {
            cutShort(OVERFLOW);
        }
        return cutShort == null
                ? journal.add(requestId, message, new SendResult(SendResult.Status.QUEUED, ""))
                : new SendResult(SendResult.Status.CLOSED, cutShort.message());
    }

    private void refuseUnlessQueued(long requestId, @Nullable SendResult result) {
        if (result == null) {
            inOrder(() -> onReply(requestId, Reply.refuse(PasswordGuard.REFUSAL)));
        } else if (!result.isQueued() && result.status() != SendResult.Status.CLOSED) {
            Refusal.Code code =
                    result.status() == SendResult.Status.TOO_LARGE ? Refusal.Code.TOO_LARGE : Refusal.Code.UNHANDLED;
            inOrder(() -> onReply(requestId, Reply.refuse(code, result.reason())));
        }
    }

    private void inOrder(Runnable event) {
        leg.endpoint.inbox().add(event);
    }

    CompletableFuture<Void> whenDrained() {
        return journal.whenDrained().thenCompose(drained -> leg.endpoint.whenDrained());
    }

    synchronized void disconnect() {
        if (move == null) {
            leg.endpoint.close(GOODBYE);
        } else {
            cutShort(ClientLeg.CUT_SHORT);
        }
    }

    private void cutShort(CloseReason reason) {
        cutShort = Objects.requireNonNullElse(cutShort, reason);
        Objects.requireNonNull(move).abandon();
        leg.endpoint.close(GOODBYE);
    }

    @Override
    public void onMessage(MessageType<?> type, Object message) {
        if (message instanceof Transfer.Redirect next) {
            redirect = next;
        } else {
            listeners.emit(type, message);
        }
    }

    @Override
    public void onReply(long requestId, Reply<?> reply) {
        if (reply.isRefused(Transfer.Code.TRANSFER_PENDING)) {
            // It is in the journal, and will be sent again.
            return;
        } else if (reply.isRefused(Transfer.Code.TRANSFER_BEGUN) && redirect != null) {
            follow(redirect, requestId);
            redirect = null;
        } else if (requestId != SessionHost.NO_REQUEST) {
            journal.forget(requestId);
            requests.complete(requestId, reply);
        } else if (!reply.isOk()) {
            listeners.emit(new NetEvent.Refused(reply.refusal()));
        }
        moveOn();
    }

    private synchronized void follow(Transfer.Redirect to, long joinId) {
        if (leg.endpoint.isOpen()) {
            journal.forgetBefore(joinId);
            Move begun = new Move(leg, to, joinId, this);
            move = begun;
            begun.begin(this::start);
        }
    }

    /** Arriving may end the session with the old server, so requests that it has yet to answer go first. */
    private void moveOn() {
        Move current = move;
        if (current != null && !requests.awaitsAnyBefore(current.joinId)) {
            current.present(loop, limits.handshakeTimeout().multipliedBy(2));
        }
    }

    @Override
    public void onSettled(ClientLeg on) {
        synchronized (this) {
            if (cutShort == null) {
                move = null;
                if (!on.equals(leg)) {
                    earlierLegs = stats();
                    on.listener = this;
                    leg = on;
                }
                journal.replay((id, message) -> refuseUnlessQueued(id, queue(id, message)));
                return;
            }
        }
        onLost(ClientLeg.CUT_SHORT);
    }

    @Override
    public void onEvent(NetEvent event) {
        listeners.emit(event);
    }

    @Override
    public void onEnded(CloseReason reason) {
        Move current = move;
        if (current == null) {
            onLost(reason);
        } else {
            current.onOriginEnded(reason);
        }
    }

    @Override
    public void onLost(CloseReason cause) {
        CloseReason reason;
        synchronized (this) {
            reason = Objects.requireNonNullElse(cutShort, cause);
            cutShort = reason;
        }
        if (!reported.isDone()) {
            requests.close(Refusal.of(Refusal.Code.SESSION_LOST, reason.message()));
            journal.clear();
            listeners.emit(leg.isEstablished() ? new NetEvent.Closed(reason) : new NetEvent.ConnectFailed(reason));
            reported.complete(reason);
        }
    }
}
