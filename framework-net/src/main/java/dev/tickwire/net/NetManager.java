package dev.tickwire.net;

import dev.tickwire.core.event.Subscription;
import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.message.Request;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Identity;
import dev.tickwire.core.session.SendResult;
import dev.tickwire.core.session.Session;
import dev.tickwire.core.session.SessionStats;
import dev.tickwire.core.session.internal.Inbox;
import dev.tickwire.core.session.internal.SessionConfig;
import dev.tickwire.net.login.LoginRequest;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.JoinedRoom;
import dev.tickwire.net.room.RoomRequest;
import dev.tickwire.net.room.Seat;
import dev.tickwire.net.transport.Address;
import dev.tickwire.net.transport.Loop;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game's connection to its server. It keeps the session alive, reconnects by itself, and delivers every reliable
 * message once and in order, or says that the session is lost.
 *
 * <p>Listeners run, and futures complete, inside {@link #update()}; so do not block on a future there. Any thread may
 * call the other methods.
 */
public final class NetManager implements AutoCloseable {
    /** Where the session stands, as of the last event delivered. */
    public enum State {
        DISCONNECTED,
        CONNECTING,
        CONNECTED,
        INTERRUPTED
    }

    /** Only a server that keeps taking a trickle can hold {@link #close} this long. */
    private static final Duration LONGEST_CLOSE = Duration.ofMinutes(10);

    private final ClientSettings settings;
    private final Loop loop;
    private final ClientListeners listeners;
    private final Queue<Runnable> due = new ConcurrentLinkedQueue<>();
    private final long updateBudget;
    private volatile @Nullable ClientSession session;
    private @Nullable CompletableFuture<Void> stopped;
    private CompletableFuture<Void> sessionsEnded = CompletableFuture.completedFuture(null);

    private NetManager(Builder builder) {
        Executor executor = builder.executor;
        this.settings = new ClientSettings(
                SessionConfig.client(builder.protocol, builder.limits, executor == null ? 1 : Integer.MAX_VALUE),
                builder.network,
                builder.transport,
                Map.copyOf(builder.formats),
                executor == null ? due::add : executor,
                builder.plaintextPasswords);
        this.listeners = new ClientListeners(builder.protocol);
        this.updateBudget = builder.updateBudget.toNanos();
        this.loop = builder.network.openLoop("tickwire-client", true);
    }

    public static Builder builder(Protocol protocol) {
        return new Builder(protocol);
    }

    /**
     * Starts a session, trying the addresses in order, and returns at once. What is sent meanwhile waits. Calling it
     * again with the same addresses only hurries a reconnect; after the session has ended it starts a new one.
     */
    public synchronized void connect(String address, String... fallbacks) {
        List<Address> addresses = Stream.concat(Stream.of(address), Stream.of(fallbacks))
                .map(Address::parse)
                .toList();
        settings.network().checkClient(addresses, settings.transport());
        ClientSession last = session;
        if (stopped != null) {
            throw new IllegalStateException("This NetManager is closed; to connect again later, use disconnect()");
        } else if (last != null && last.isOpen()) {
            if (!last.addresses.equals(addresses)) {
                throw new IllegalStateException("There is a session with " + last.addresses + "; disconnect() first");
            }
            last.leg().hurry();
            return;
        }
        ClientSession next = new ClientSession(settings, loop, addresses, listeners);
        // The last session's events come first.
        Inbox inbox = next.leg().endpoint.inbox();
        inbox.hold();
        (last == null ? CompletableFuture.completedFuture(null) : last.reported).thenRun(() -> {
            listeners.state = State.CONNECTING;
            inbox.release();
        });
        session = next;
        sessionsEnded = CompletableFuture.allOf(sessionsEnded, next.ended);
        next.start();
    }

    /** Runs the listeners and futures that are due, on this thread. Past the time budget, the rest wait. */
    public void update() {
        long deadline = nowNanos() + updateBudget;
        for (Runnable task = due.poll(); task != null; task = nowNanos() < deadline ? due.poll() : null) {
            task.run();
        }
    }

    /** Listens to one type of message, or to every type under an interface. */
    public <M> Subscription addMsgListener(Class<M> type, Consumer<? super M> listener) {
        return listeners.add(type, listener);
    }

    public Subscription addEventListener(Consumer<? super NetEvent> listener) {
        return listeners.events.add(listener);
    }

    /** See {@link Session#send}. */
    public SendResult send(Object message) {
        return session().send(message);
    }

    /** Completes when a session that was {@linkplain SendResult#isBackedUp() backed up} has room again, or closes. */
    public CompletableFuture<Void> whenDrained() {
        return session().whenDrained();
    }

    /** Sends a request. The future always completes, and never exceptionally: a failure is a refusal. */
    @SuppressWarnings("unchecked")
    public <R> CompletableFuture<Reply<R>> request(Request<R> request) {
        Class<?> replyType = protocol().typeOf(request).replyType();
        return request(request, (Class<R>) (replyType == null ? Object.class : replyType));
    }

    /** For requests that cannot implement {@link Request}, such as protobuf messages. */
    public <R> CompletableFuture<Reply<R>> request(Object request, Class<R> replyType) {
        return session().request(request, replyType);
    }

    /** Creates an account. It does not log in. */
    public CompletableFuture<Reply<Done>> register(String name, String password) {
        return request(new LoginRequest.Register(name, password));
    }

    /** What is sent after this call waits, on the server, for the outcome. See {@link LoginRequest} for other ways in. */
    public CompletableFuture<Reply<Identity>> login(String name, String password) {
        return request(new LoginRequest.Login(name, password));
    }

    /** Joins a room of this kind, or creates one. What is sent after this call goes to the room. */
    public CompletableFuture<Reply<Seat>> join(String kind) {
        return join(Join.orCreate(kind));
    }

    public CompletableFuture<Reply<Seat>> join(Join join) {
        return request(join);
    }

    public CompletableFuture<Reply<Done>> leave() {
        return request(new RoomRequest.Leave());
    }

    /** The room that we are in, if any. Listen to {@code RoomEvent} to hear of changes. */
    public @Nullable JoinedRoom room() {
        return listeners.room;
    }

    public State state() {
        return listeners.state;
    }

    public SessionStats stats() {
        ClientSession current = session;
        return current == null ? ClientSession.NO_STATS : current.stats();
    }

    /** This client's monotonic clock. Code that reads it, and not the system's, also runs in virtual time. */
    public long nowNanos() {
        return loop.nowNanos();
    }

    /**
     * The server's clock, as estimated from heartbeats; 0 before a session. It never goes back, except that a join which
     * leads to another server of a cluster changes to that one's clock.
     */
    public long serverNanos() {
        ClientSession current = session;
        return current == null ? 0 : current.leg().serverNanos();
    }

    /** The game's protocol, with the built-in types. */
    public Protocol protocol() {
        return settings.session().protocol;
    }

    /**
     * Ends the session, after sending what is queued, and returns at once. The reason is {@code CLOSED} if the server
     * confirmed everything, and {@code LOST} if not. The client can connect again.
     */
    public CompletableFuture<CloseReason> disconnect() {
        ClientSession current = session();
        current.disconnect();
        return current.reported.copy();
    }

    /**
     * Disconnects, waits until the server has what was queued or the connection is found dead, and stops the I/O
     * thread. The last event comes with the next {@link #update()}.
     */
    @Override
    public void close() {
        ClientSession last;
        CompletableFuture<Void> done;
        synchronized (this) {
            last = session;
            if (stopped == null) {
                stopped = sessionsEnded.thenCompose(ended -> loop.close());
            }
            done = stopped;
        }
        if (last != null) {
            last.disconnect();
        }
        if (!loop.inLoop()) {
            settings.network().await(done, LONGEST_CLOSE);
        }
    }

    private ClientSession session() {
        ClientSession current = session;
        if (current == null) {
            throw new IllegalStateException("Call connect() first; what you send after that waits for the connection");
        }
        return current;
    }

    /** The settings of a client. */
    public static final class Builder extends EndBuilder<Builder> {
        private @Nullable Executor executor;
        private Duration updateBudget = Duration.ofMillis(8);
        private boolean plaintextPasswords;

        private Builder(Protocol protocol) {
            super(protocol);
        }

        @Override
        Builder self() {
            return this;
        }

        /**
         * For a program with no game loop: runs listeners and futures here, one at a time and in order, in place of
         * {@code update()}. With {@code Runnable::run} they run on the I/O thread, and must not block.
         */
        public Builder executor(Executor executor) {
            this.executor = executor;
            return this;
        }

        /** How long one {@code update()} may go on starting listeners. The default is 8 ms. */
        public Builder updateBudget(Duration budget) {
            if (budget.isNegative()) {
                throw new IllegalArgumentException("updateBudget is " + budget + "; it cannot be negative");
            }
            this.updateBudget = budget;
            return this;
        }

        /** Lets passwords cross unencrypted links to other machines, where anyone on the way can read them. */
        public Builder allowPlaintextPasswords() {
            this.plaintextPasswords = true;
            return this;
        }

        public NetManager build() {
            return new NetManager(this);
        }
    }
}
