package dev.tickwire.net.room;

import dev.tickwire.core.event.Clock;
import dev.tickwire.core.event.Subscription;
import dev.tickwire.core.message.AnyMessage;
import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.Session;
import dev.tickwire.core.session.internal.Endpoint;
import dev.tickwire.core.session.internal.Handlers;
import dev.tickwire.net.room.internal.ClusterNode;
import dev.tickwire.net.room.internal.RoomHost;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A server's rooms, from {@code server.rooms()}. The built-in requests only call these methods, so a game's own lobby
 * or matchmaker can do all that they do, but for sending a client to another node of a {@link Cluster}. Any thread may call them.
 */
public final class Rooms {
    private static final int MAX_PAGE = 100;

    private final RoomHost host;
    private final RoomRegistry registry;
    private final Joining joining;
    private final @Nullable ClusterNode node;

    /** For {@code NetServer}. */
    public Rooms(RoomHost host) {
        this.host = host;
        this.registry = new RoomRegistry(host);
        this.joining = new Joining(host, registry);
        this.node = host.directory() instanceof ClusterNode own ? own : null;
        Routing routing = node == null ? null : new Routing(node, registry, joining);
        Clock clock = host.loops().get(0);
        Handlers<Session> handlers = host.handlers();
        handlers.onRequest(Join.class, (session, join) -> {
            if (!ChangeAllowance.take(session, clock.nowNanos())) {
                return ChangeAllowance.tooOften();
            }
            return Reply.later(routing == null ? join(session, join) : routing.join((Endpoint) session, join));
        });
        if (routing != null) {
            handlers.onRequest(
                    Transfer.Arrive.class, (session, ticket) -> Reply.later(routing.arrive(session, ticket)));
        }
        handlers.onRequest(RoomRequest.ListRooms.class, (session, query) -> Reply.later(listFor(session, query)));
        MemberRequests.install(host.handlers());
        host.connect().accept(registry);
    }

    /** Opens an empty public room. Unless its rules keep it, it closes if nobody comes within two minutes. */
    public CompletableFuture<Reply<Room>> create(String kind, @Nullable Object options) {
        return open(kind, options, Join.Mode.OR_CREATE, open -> open.room);
    }

    /**
     * Opens a private room that waits for chosen players, and then runs {@link Room#onGathered}. Returns a key to each
     * place, for {@link Join#seat}.
     */
    public CompletableFuture<Reply<List<String>>> book(String kind, @Nullable Object options, Booking booking) {
        return open(kind, options, Join.Mode.CREATE_PRIVATE, open -> {
            Gathering gathering = new Gathering(open, booking);
            open.gathering = gathering;
            open.matchmade = true;
            return gathering.keys();
        });
    }

    private <T> CompletableFuture<Reply<T>> open(
            String kind, @Nullable Object options, Join.Mode mode, Function<OpenRoom, T> first) {
        Reply<OpenRoom.Blueprint> blueprint =
                registry.blueprint(kind, options == null ? null : new AnyMessage(options), mode);
        return blueprint.isOk()
                ? registry.open(blueprint.value(), open -> Reply.reply(first.apply(open)))
                : CompletableFuture.completedFuture(Reply.refuse(blueprint.refusal()));
    }

    /** Puts a session into a room on this server. Its messages wait meanwhile, and then run on the room's loop. */
    public CompletableFuture<Reply<Seat>> join(Session session, Join join) {
        return joining.join((Endpoint) session, join);
    }

    public CompletableFuture<Reply<Done>> leave(Session session) {
        Member member = memberOf(session);
        return member == null
                ? CompletableFuture.completedFuture(MemberRequests.notInRoom())
                : CompletableFuture.supplyAsync(() -> MemberRequests.leave(member), member.room());
    }

    /** The cluster that this server is a node of. */
    public Optional<Cluster> cluster() {
        return Optional.ofNullable(node).map(own -> own.cluster);
    }

    /** A service in the form that spans this server's cluster; or, with no cluster, {@code local}. */
    public <T> T shared(Class<T> service, Supplier<T> local) {
        return node == null ? local.get() : node.cluster.shared(service, local);
    }

    /** Whether this server is in a cluster, and the session's client can follow a join to another node. */
    public boolean canRedirect(Session session) {
        return node != null && Routing.canFollow(session);
    }

    /** The rooms that a session's own join can reach: those of all nodes, or of this one. */
    public CompletableFuture<Reply<RoomRequest.Page>> listFor(Session session, RoomRequest.ListRooms query) {
        return node == null || !Routing.canFollow(session)
                ? list(query)
                : page(node.cluster.directory(), query)
                        .exceptionally(
                                storeIsDown -> Reply.refuse(RoomRefusal.UNAVAILABLE, "Rooms cannot be listed now"));
    }

    /** The rooms on this server. */
    public CompletableFuture<Reply<RoomRequest.Page>> list(RoomRequest.ListRooms query) {
        return page(host.directory(), query);
    }

    private static CompletableFuture<Reply<RoomRequest.Page>> page(RoomDirectory rooms, RoomRequest.ListRooms query) {
        int limit = query.limit() < 1 ? MAX_PAGE : Math.min(MAX_PAGE, query.limit());
        // One more than asked shows whether there is a next page.
        return rooms.list(query.kind(), query.after(), limit + 1).thenApply(found -> {
            List<RoomInfo> page = List.copyOf(found.subList(0, Math.min(limit, found.size())));
            return Reply.reply(new RoomRequest.Page(
                    page, found.size() > limit ? page.get(limit - 1).id() : 0));
        });
    }

    /** The session's place in a room, if any. Its own handlers may use it; others go through {@link Room#execute}. */
    public @Nullable Member memberOf(Session session) {
        return Membership.of(session);
    }

    /** The open room with this id, if it is on this server. */
    public @Nullable Room find(int roomId) {
        OpenRoom open = registry.find(roomId);
        return open == null ? null : open.room;
    }

    /** The kinds of room that this server can open. */
    public Set<String> kinds() {
        return host.kinds().keySet();
    }

    /** How many rooms are open on this server. */
    public int count() {
        return registry.count();
    }

    /** The rooms that are open on this server, in no set order. */
    public List<Room> all() {
        return registry.all();
    }

    /** Hears, on the room's loop, how late each run of a {@link Room#every} timer is. */
    public Subscription onTick(Consumer<Duration> lateness) {
        return registry.ticks.add(lateness);
    }
}
