package dev.tickwire.net;

import dev.tickwire.core.event.Listeners;
import dev.tickwire.core.event.Scheduler;
import dev.tickwire.core.message.Encoded;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Request;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Interceptor;
import dev.tickwire.core.session.Limits;
import dev.tickwire.core.session.MessageHandler;
import dev.tickwire.core.session.RequestHandler;
import dev.tickwire.core.session.Session;
import dev.tickwire.core.session.internal.Endpoint;
import dev.tickwire.core.session.internal.Handlers;
import dev.tickwire.core.session.internal.SessionConfig;
import dev.tickwire.net.room.Room;
import dev.tickwire.net.room.RoomDirectory;
import dev.tickwire.net.room.Rooms;
import dev.tickwire.net.room.internal.ClusterNode;
import dev.tickwire.net.room.internal.Journey;
import dev.tickwire.net.room.internal.RoomHost;
import dev.tickwire.net.transport.Address;
import dev.tickwire.net.transport.Loop;
import dev.tickwire.net.transport.Network;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A running game server. All its listeners feed the same handlers and rooms.
 *
 * <p>By default one thread runs all handlers, hooks and timers, so game code takes no locks and must not block. Any
 * thread may call these methods.
 */
public final class NetServer implements AutoCloseable {
    private static final Duration LONGEST_STOP = Duration.ofMinutes(1);

    private final Protocol protocol;
    private final Limits limits;
    private final Network network;
    private final List<Loop> loops;
    private final SessionTable table;
    private final Rooms rooms;
    private final @Nullable ClusterNode node;
    private final AtomicReference<RoomHost.Hooks> roomHooks = new AtomicReference<>();
    private final Listeners<NetServer> stops;
    private final Listeners<NetServer> drains;
    private final AtomicBoolean draining = new AtomicBoolean();
    private final List<Network.Listening> listeners = new CopyOnWriteArrayList<>();
    private final AtomicBoolean stopping = new AtomicBoolean();
    private final CompletableFuture<Void> stopped = new CompletableFuture<>();

    private NetServer(Builder builder, List<Loop> loops) {
        this.protocol = builder.protocol;
        this.limits = builder.limits;
        this.network = builder.network;
        this.loops = loops;
        this.stops = builder.stops;
        this.drains = builder.drains;
        this.table = new SessionTable(limits);
        this.node = builder.newNode();
        this.rooms = new Rooms(new RoomHost(
                protocol,
                limits,
                loops,
                Map.copyOf(builder.kinds),
                node == null ? RoomDirectory.inMemory() : node,
                builder.handlers,
                roomHooks::set));
    }

    public static Builder builder(Protocol protocol) {
        return new Builder(protocol);
    }

    private void open(Builder builder) {
        if (node != null) {
            builder.interceptors.add(0, Journey::intercept);
        }
        Dispatcher dispatcher = new Dispatcher(builder, roomHooks());
        Gate gate = new Gate(
                SessionConfig.server(protocol, limits, table.budget, builder.sendWindow.toNanos()), table, dispatcher);
        builder.starts.forEach(listener -> listener.accept(this));
        for (Address address : builder.addresses) {
            Network.Acceptor acceptor = gate.acceptor(EndBuilder.formatOf(address, builder.formats));
            try {
                listeners.add(network.listen(address, builder.transport, loops, acceptor));
            } catch (IOException e) {
                throw new UncheckedIOException("Cannot listen on " + address + ": " + e.getMessage(), e);
            }
        }
        if (node != null) {
            drains.add(server -> node.stopTakingRooms());
            node.start(listeners.stream().map(Network.Listening::address).toList(), loop());
        }
    }

    private RoomHost.Hooks roomHooks() {
        return Objects.requireNonNull(roomHooks.get());
    }

    /** The first of {@link #addresses()}. */
    public String address() {
        return addresses().get(0);
    }

    /** What clients connect to, in the order of {@code listen}, with real ports and fingerprints. */
    public List<String> addresses() {
        return listeners.stream().map(listener -> listener.address().toString()).toList();
    }

    public Rooms rooms() {
        return rooms;
    }

    /** The open sessions, interrupted ones included. */
    public List<Session> sessions() {
        return endpoints().map(Session.class::cast).toList();
    }

    private Stream<Endpoint> endpoints() {
        return table.all().stream()
                .filter(ServerSession::isAnnounced)
                .map(ServerSession::endpoint)
                .filter(Session::isOpen);
    }

    /** Sends to every session that knows the type, encoding once. One that cannot keep up is closed. */
    public void broadcast(Object message) {
        Encoded encoded = protocol.encode(message);
        endpoints().forEach(session -> session.push(encoded));
    }

    /** The game's protocol, with the built-in types. */
    public Protocol protocol() {
        return protocol;
    }

    /** The first loop, which is the only one by default: for tasks and timers that belong to no room. */
    public Scheduler loop() {
        return loops.get(0);
    }

    /** True from the call of {@link #close()} on: members who leave then do not do so by choice. */
    public boolean isStopping() {
        return stopping.get();
    }

    /** The memory in all sessions' buffers, which {@link Limits#maxBufferedBytes()} bounds. */
    public long bufferedBytes() {
        return table.budget.used();
    }

    /** True from the call of {@link #drain} or {@link #close()} on: new players should go elsewhere. */
    public boolean isDraining() {
        return draining.get() || isStopping();
    }

    /**
     * Stops gently, and returns at once. No room or match begins any more, and rooms with no match close. Players can
     * still come back to a running match. When the last has ended, or the time is up, the server closes.
     *
     * @return completes when the server has closed
     */
    public CompletableFuture<Void> drain(Duration longest) {
        boolean first = !draining.getAndSet(true);
        if (!isStopping()) {
            loop().execute(() -> {
                loop().after(longest, this::close);
                if (first) {
                    drains.emit(this);
                    roomHooks().drain().thenRunAsync(this::close, loop());
                }
            });
        }
        return stopped.copy();
    }

    /**
     * Sends each client what is queued and the reason, closes the rooms, and frees the ports and threads. It waits for
     * all that, unless it is called from a handler.
     */
    @Override
    public void close() {
        if (stopping.compareAndSet(false, true)) {
            Loop first = loops.get(0);
            first.execute(() -> {
                first.after(
                        limits.closeTimeout(),
                        () -> table.all().forEach(session -> session.driver.abort(SessionTable.SHUTDOWN)));
                table.stop()
                        .thenCompose(ended -> roomHooks().close())
                        .whenCompleteAsync((closed, error) -> release(), first);
            });
        }
        if (loops.stream().noneMatch(Loop::inLoop)) {
            network.await(stopped, LONGEST_STOP);
        }
    }

    private void release() {
        Optional.ofNullable(node).ifPresent(ClusterNode::leave);
        stops.emit(this);
        listeners.forEach(listener -> listener.subscription().cancel());
        CompletableFuture.allOf(loops.stream().map(Loop::close).toArray(CompletableFuture<?>[]::new))
                .thenRun(() -> stopped.complete(null));
    }

    /** The settings and the game code of a server. */
    public static final class Builder extends NodeBuilder<Builder> {
        final Handlers<Session> handlers = new Handlers<>();
        final List<Interceptor> interceptors = new ArrayList<>();
        final Listeners<Session> connects = new Listeners<>();
        final Listeners<Session> interruptions = new Listeners<>();
        final Listeners<Session> resumes = new Listeners<>();
        final Listeners<Dispatcher.Closing> closes = new Listeners<>();
        private final List<Consumer<NetServer>> starts = new ArrayList<>();
        private final Listeners<NetServer> stops = new Listeners<>();
        private final Listeners<NetServer> drains = new Listeners<>();
        private final List<Address> addresses = new ArrayList<>();
        private final Map<String, RoomHost.Kind> kinds = new HashMap<>();
        private Duration sendWindow = Duration.ZERO;
        private int loops = 1;
        private boolean started;

        private Builder(Protocol protocol) {
            super(protocol);
        }

        @Override
        Builder self() {
            return this;
        }

        /** Adds listeners. Port 0 takes any free port. The default is {@code tcp://localhost:7777}. */
        public Builder listen(String... addresses) {
            Stream.of(addresses).map(Address::parse).forEach(this.addresses::add);
            return this;
        }

        /** Handles messages of this type, or of every type under it, unless the sender's room does. */
        public <M> Builder onMessage(Class<M> type, MessageHandler<Session, M> handler) {
            handlers.onMessage(type, handler);
            return this;
        }

        public <Q extends Request<R>, R> Builder onRequest(Class<Q> type, RequestHandler<Session, Q, R> handler) {
            handlers.onRequest(type, handler);
            return this;
        }

        /** For requests that cannot implement {@link Request}, such as protobuf messages. */
        public <Q, R> Builder onRequest(Class<Q> type, Class<R> replyType, RequestHandler<Session, Q, R> handler) {
            protocol.typesUnder(replyType);
            handlers.onRequest(type, handler);
            return this;
        }

        /** Runs before the session's first message. */
        public Builder onConnect(Consumer<Session> listener) {
            connects.add(listener);
            return this;
        }

        public Builder onInterrupt(Consumer<Session> listener) {
            interruptions.add(listener);
            return this;
        }

        public Builder onResume(Consumer<Session> listener) {
            resumes.add(listener);
            return this;
        }

        /** Runs once for each session that connected, after its last message and after it has left its room. */
        public Builder onClose(BiConsumer<Session, CloseReason> listener) {
            closes.add(closing -> listener.accept(closing.session(), closing.reason()));
            return this;
        }

        /** Runs inside {@link #start()}, before any client can connect. If it throws, so does that. */
        public Builder onStart(Consumer<NetServer> listener) {
            starts.add(listener);
            return this;
        }

        /** Runs once, on the first loop, when {@link NetServer#drain} begins. */
        public Builder onDrain(Runnable listener) {
            drains.add(server -> listener.run());
            return this;
        }

        /** Runs when all sessions and rooms have closed, and also when starting failed. */
        public Builder onStop(Runnable listener) {
            stops.add(server -> listener.run());
            return this;
        }

        /** Interceptors run in the order they were added, until one refuses. */
        public Builder intercept(Interceptor interceptor) {
            interceptors.add(interceptor);
            return this;
        }

        /** Lets another class add its handlers, rooms and listeners. */
        public Builder install(Consumer<Builder> feature) {
            feature.accept(this);
            return this;
        }

        public Builder room(String kind, Supplier<? extends Room> factory) {
            return addKind(kind, new RoomHost.Kind(null, none -> factory.get()));
        }

        /** A kind of room with options. The factory refuses bad ones by throwing {@link IllegalArgumentException}. */
        public <O> Builder room(String kind, Class<O> optionsType, Function<O, ? extends Room> factory) {
            protocol.typesUnder(optionsType);
            return addKind(kind, new RoomHost.Kind(optionsType, options -> factory.apply(optionsType.cast(options))));
        }

        private Builder addKind(String name, RoomHost.Kind kind) {
            if (kinds.putIfAbsent(name, kind) != null) {
                throw new IllegalArgumentException("There is a kind of room called " + name + " already");
            }
            return this;
        }

        /**
         * Writes to each client at most once in this time, which saves system calls when many small messages are
         * relayed. Replies and {@code URGENT} messages do not wait. The default is none.
         */
        public Builder sendWindow(Duration window) {
            if (window.isNegative() || window.toMillis() > 1000) {
                throw new IllegalArgumentException("sendWindow is " + window.toMillis() + " ms; it must be 0 to 1000");
            }
            this.sendWindow = window;
            return this;
        }

        /** Spreads sockets and rooms over more threads. Handlers outside rooms then run on several at once. */
        public Builder loops(int count) {
            if (count < 1) {
                throw new IllegalArgumentException("loops is " + count + "; it must be at least 1");
            }
            this.loops = count;
            return this;
        }

        /** Returns once the server is listening. Throws {@link UncheckedIOException} if it cannot. */
        public NetServer start() {
            if (started) {
                throw new IllegalStateException("A builder starts one server; make another with NetServer.builder()");
            }
            started = true;
            if (addresses.isEmpty()) {
                listen("tcp://localhost:7777");
            }
            List<Loop> opened = IntStream.range(0, loops)
                    .mapToObj(i -> network.openLoop("tickwire-server-" + i, false))
                    .toList();
            NetServer server = null;
            try {
                server = new NetServer(this, opened);
                server.open(this);
                return server;
            } catch (RuntimeException | Error e) {
                if (server == null) {
                    opened.forEach(Loop::close);
                } else {
                    server.close();
                }
                throw e;
            }
        }
    }
}
