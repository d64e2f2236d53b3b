package dev.tickwire.net;

import dev.tickwire.core.event.Subscription;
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
import dev.tickwire.core.session.internal.SessionHost;
import dev.tickwire.net.transport.Address;
import dev.tickwire.net.transport.Loop;
import dev.tickwire.net.wire.internal.BoundFormat;
import dev.tickwire.net.wire.internal.PlainDriver;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A client's session with one server. A {@link ClientSession} has a second only if a join takes it to another. */
final class ClientLeg implements SessionHost, Connector.Listener, ClientHandshake.Listener {
    static final CloseReason CUT_SHORT = new CloseReason(
            CloseReason.Code.LOST, "The client disconnected before the server confirmed its last messages");

    /** Hears in the order of the leg's inbox. */
    interface Listener {
        void onMessage(MessageType<?> type, Object message);

        void onReply(long requestId, Reply<?> reply);

        void onEvent(NetEvent event);

        void onEnded(CloseReason reason);
    }

    final Endpoint endpoint;
    /** Completes on the loop, when the last bytes have gone. */
    final CompletableFuture<Void> ended = new CompletableFuture<>();

    volatile Listener listener;

    private final ClientSettings settings;
    private final Loop loop;
    private final Driver driver;
    private final @Nullable ClientHandshake handshake;
    private final Connector connector;
    private final PasswordGuard passwords;
    /** Types sent before the handshake told us which the server knows. */
    private final Set<MessageType<?>> sentBlind = ConcurrentHashMap.newKeySet();

    private volatile boolean established;
    private boolean linked;
    private long lastServerNanos;
    private Subscription goodbyeTimer = () -> {};

    ClientLeg(ClientSettings settings, Loop loop, List<Address> addresses, PasswordGuard passwords, Listener listener) {
        this.settings = settings;
        this.loop = loop;
        this.passwords = passwords;
        this.listener = listener;
        this.connector = new Connector(settings, loop, addresses, this);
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

    /**
     * A leg to another server, or null if none of its addresses will do. The scheme in use comes first, and an
     * encrypted leg leads only to another.
     */
    @Nullable
    ClientLeg onwardTo(List<String> offered, Listener next) {
        Address here = connector.address();
        List<Address> usable = offered.stream()
                .flatMap(this::ifUsable)
                .filter(address -> address.isEncrypted() || !here.isEncrypted())
                .sorted(Comparator.comparing(address -> !address.scheme().equals(here.scheme())))
                .toList();
        return usable.isEmpty() ? null : new ClientLeg(settings, loop, usable, passwords.copy(), next);
    }

    private Stream<Address> ifUsable(String text) {
        try {
            Address address = Address.parse(text);
            settings.network().checkClient(List.of(address), settings.transport());
            return Stream.of(address).filter(Address::isBuiltIn);
        } catch (IllegalArgumentException | IllegalStateException unknownHere) {
            return Stream.empty();
        }
    }

    void start() {
        loop.execute(connector::dial);
    }

    void hurry() {
        loop.execute(connector::hurry);
    }

    void abort() {
        driver.abort(CUT_SHORT);
    }

    boolean isEstablished() {
        return established;
    }

    synchronized long serverNanos() {
        if (!established) {
            return 0;
        }
        long offset =
                driver instanceof NativeDriver speaker ? speaker.heartbeat().clockOffset() : 0;
        lastServerNanos = Math.max(lastServerNanos, loop.nowNanos() + offset);
        return lastServerNanos;
    }

    /** Null for a secret that this leg is unfit to carry. */
    @Nullable
    SendResult send(long requestId, Encoded message) {
        if (!passwords.maySend(message)) {
            return null;
        } else if (requestId != NO_REQUEST) {
            return endpoint.request(requestId, message);
        } else if (!established) {
            sentBlind.add(message.type());
        }
        return endpoint.send(message);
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
        listener.onMessage(type, message);
    }

    @Override
    public void onReply(long requestId, Reply<?> reply) {
        listener.onReply(requestId, reply);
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
        goodbyeTimer.cancel();
        endpoint.inbox().add(() -> listener.onEnded(reason));
        ended.complete(null);
    }

    private void emit(NetEvent event) {
        endpoint.inbox().add(() -> listener.onEvent(event));
    }
}
