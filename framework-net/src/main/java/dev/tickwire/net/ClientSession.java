package dev.tickwire.net;

import dev.tickwire.core.event.Subscription;
import dev.tickwire.core.event.Timers;
import dev.tickwire.core.message.Encoded;
import dev.tickwire.core.message.MessageType;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Link;
import dev.tickwire.core.session.SendResult;
import dev.tickwire.core.session.internal.Driver;
import dev.tickwire.core.session.internal.Endpoint;
import dev.tickwire.core.session.internal.NativeDriver;
import dev.tickwire.core.session.internal.Requests;
import dev.tickwire.core.session.internal.SessionHost;
import dev.tickwire.net.transport.Address;
import dev.tickwire.net.transport.Loop;
import dev.tickwire.net.wire.internal.BoundFormat;
import dev.tickwire.net.wire.internal.PlainDriver;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** One session of a {@link NetManager}, from {@code connect} to its last event. */
final class ClientSession implements SessionHost, Connector.Listener, ClientHandshake.Listener {
    private static final CloseReason GOODBYE = new CloseReason(CloseReason.Code.CLOSED, "The client disconnected");
    private static final CloseReason CUT_SHORT = new CloseReason(
            CloseReason.Code.LOST, "The client disconnected before the server confirmed its last messages");

    final List<Address> addresses;
    final Endpoint endpoint;
    /** Completes on the loop, when the last bytes have gone. */
    final CompletableFuture<Void> ended = new CompletableFuture<>();
    /** Completes after the last event has been delivered. */
    final CompletableFuture<CloseReason> reported = new CompletableFuture<>();

    private final ClientSettings settings;
    private final Loop loop;
    private final ClientListeners listeners;
    private final Driver driver;
    private final @Nullable ClientHandshake handshake;
    private final Connector connector;
    private final PasswordGuard passwords;
    private final Requests requests = new Requests();
    private final Timers.Timer requestTimer;
    private final AtomicBoolean requestTimerSet = new AtomicBoolean();
    /** Types sent before the handshake told us which the server knows. */
    private final Set<MessageType<?>> sentBlind = ConcurrentHashMap.newKeySet();

    private volatile boolean established;
    private boolean linked;
    private Subscription goodbyeTimer = () -> {};

    ClientSession(ClientSettings settings, Loop loop, List<Address> addresses, ClientListeners listeners) {
        this.settings = settings;
        this.loop = loop;
        this.addresses = addresses;
        this.listeners = listeners;
        this.connector = new Connector(settings, loop, addresses, this);
        this.passwords = new PasswordGuard(settings.plaintextPasswords());
        this.requestTimer = loop.timer(this::expireRequests);
        BoundFormat format = EndBuilder.formatOf(addresses.get(0), settings.formats());
        if (addresses.stream().anyMatch(address -> EndBuilder.formatOf(address, settings.formats()) != format)) {
            throw new IllegalArgumentException("The addresses of one connect must share a wire format: " + addresses);
        }
        if (format == null) {
            NativeDriver speaker = new NativeDriver(0, settings.session(), this, loop, settings.home());
            this.driver = speaker;
            this.handshake = new ClientHandshake(settings.session(), loop, speaker, this);
        } else {
            this.driver = new PlainDriver(0, settings.session(), this, loop, settings.home(), format);
            this.handshake = null;
        }
        this.endpoint = driver.session();
    }

    void start() {
        loop.execute(connector::dial);
    }

    void hurry() {
        loop.execute(connector::hurry);
    }

    long clockOffset() {
        return driver instanceof NativeDriver speaker ? speaker.heartbeat().clockOffset() : 0;
    }

    boolean isEstablished() {
        return established;
    }

    SendResult send(Object message) {
        Encoded encoded = endpoint.encode(message);
        if (!passwords.maySend(encoded)) {
            return new SendResult(SendResult.Status.NOT_ACCEPTED, PasswordGuard.REFUSAL.reason());
        }
        if (!established) {
            sentBlind.add(encoded.type());
        }
        return endpoint.send(encoded);
    }

    <R> CompletableFuture<Reply<R>> request(Object request, Class<R> replyType) {
        if (handshake == null) {
            throw new IllegalStateException("A wire format has no request ids; use send() and a listener");
        }
        Encoded encoded = endpoint.encode(request);
        CompletableFuture<Reply<R>> reply = new CompletableFuture<>();
        long id = requests.open(
                replyType,
                reply,
                loop.nowNanos() + settings.session().limits.requestTimeout().toNanos());
        if (!passwords.maySend(encoded)) {
            endpoint.inbox().add(() -> requests.complete(id, Reply.refuse(PasswordGuard.REFUSAL)));
            return reply;
        }
        SendResult result = endpoint.request(id, encoded);
        if (result.isQueued()) {
            if (requestTimerSet.compareAndSet(false, true)) {
                loop.execute(this::watchRequests);
            }
        } else if (result.status() != SendResult.Status.CLOSED) {
            Refusal.Code code =
                    result.status() == SendResult.Status.TOO_LARGE ? Refusal.Code.TOO_LARGE : Refusal.Code.UNHANDLED;
            endpoint.inbox().add(() -> requests.complete(id, Reply.refuse(code, result.reason())));
        }
        return reply;
    }

    private void watchRequests() {
        // Cleared first: a request made from here on either shows below, or comes here itself.
        requestTimerSet.set(false);
        long next = requests.nextDeadline();
        if (next != Loop.NEVER && !ended.isDone()) {
            requestTimerSet.set(true);
            requestTimer.setAt(next);
        }
    }

    private void expireRequests() {
        long now = loop.nowNanos();
        // Through the inbox, so that a reply which has arrived but waits for update() still wins.
        endpoint.inbox().add(() -> {
            requests.expire(now);
            loop.execute(this::watchRequests);
        });
    }

    void disconnect() {
        endpoint.close(GOODBYE);
    }

    @Override
    public Subscription onLink(Link link) {
        if (!passwords.mayUse(link)) {
            link.abort();
            return loop.after(Duration.ZERO, () -> connector.onFailed(PasswordGuard.UNFIT_LINK));
        }
        if (handshake != null) {
            return handshake.greet(link);
        }
        onWelcome(false);
        ((PlainDriver) driver).start(link);
        return () -> {};
    }

    @Override
    public void onWelcome(boolean resumed) {
        connector.succeeded();
        linked = true;
        established = true;
        emit(resumed ? new NetEvent.Resumed() : new NetEvent.Connected());
        sentBlind.stream()
                .filter(type -> !endpoint.accepts(type.javaType()))
                .forEach(type -> emit(
                        new NetEvent.Refused(Refusal.of(Refusal.Code.UNHANDLED, "The server does not know " + type))));
        sentBlind.clear();
    }

    @Override
    public void onRefused(CloseReason reason) {
        connector.succeeded();
        driver.fail(reason);
    }

    @Override
    public void onBroken(String cause, boolean timedOut) {
        connector.handshakeFailed(cause, timedOut);
    }

    @Override
    public void onGaveUp(CloseReason reason) {
        driver.fail(reason);
    }

    @Override
    public void onMessage(MessageType<?> type, Object message, long requestId) {
        listeners.emit(type, message);
    }

    @Override
    public void onReply(long requestId, Reply<?> reply) {
        if (requestId != NO_REQUEST) {
            requests.complete(requestId, reply);
        } else if (!reply.isOk()) {
            listeners.emit(new NetEvent.Refused(reply.refusal()));
        }
    }

    @Override
    public void onInterrupted(String cause) {
        linked = false;
        if (driver.isOpen()) {
            emit(new NetEvent.Interrupted(cause));
            connector.redial();
        } else {
            driver.fail(CUT_SHORT);
        }
    }

    /** A first connection is seen through, if there is something to deliver. No other is made after closing. */
    @Override
    public void onClosing(CloseReason reason) {
        loop.execute(() -> {
            if (!linked && (established || !driver.hasUnconfirmed())) {
                driver.fail(CUT_SHORT);
            } else if (!ended.isDone()) {
                // Messages get as long as the connection lives; the goodbye alone gets less.
                goodbyeTimer = loop.every(settings.session().limits.closeTimeout(), () -> {
                    if (!driver.hasUnconfirmed()) {
                        driver.fail(CUT_SHORT);
                    }
                });
            }
        });
    }

    @Override
    public void onEnded(CloseReason reason) {
        connector.stop();
        requestTimer.cancel();
        goodbyeTimer.cancel();
        NetEvent last = established ? new NetEvent.Closed(reason) : new NetEvent.ConnectFailed(reason);
        endpoint.inbox().end(() -> {
            requests.close(Refusal.of(Refusal.Code.SESSION_LOST, reason.message()));
            listeners.emit(last);
            reported.complete(reason);
        });
        ended.complete(null);
    }

    private void emit(NetEvent event) {
        endpoint.inbox().add(() -> listeners.emit(event));
    }
}
