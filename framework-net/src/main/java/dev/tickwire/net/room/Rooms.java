package dev.tickwire.net.room;

import dev.tickwire.core.event.Clock;
import dev.tickwire.core.event.Subscription;
import dev.tickwire.core.message.AnyMessage;
import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.Session;
import dev.tickwire.core.session.internal.Endpoint;
import dev.tickwire.net.room.internal.RoomHost;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A server's rooms, from {@code server.rooms()}. The built-in requests only call these methods, so a game's own lobby
 * or matchmaker can do all that they do. Any thread may call them.
 */
public final class Rooms {
    private static final int MAX_PAGE = 100;

    private final RoomHost host;
    private final RoomRegistry registry;
    private final Joining joining;

    /** For {@code NetServer}. */
    public Rooms(RoomHost host) {
        this.host = host;
        this.registry = new RoomRegistry(host);
        this.joining = new Joining(host, registry);
        Clock clock = host.loops().get(0);
        host.handlers()
                .onRequest(
                        Join.class,
                        (session, join) -> ChangeAllowance.take(session, clock.nowNanos())
                                ? Reply.later(join(session, join))
                                : ChangeAllowance.tooOften());
        host.handlers().onRequest(RoomRequest.ListRooms.class, (session, query) -> Reply.later(list(query)));
        MemberRequests.install(host.handlers());
        host.connect().accept(registry);
    }

    /** Opens an empty public room. Unless its rules keep it, it closes if nobody comes within two minutes. */
    public CompletableFuture<Reply<Room>> create(String kind, @Nullable Object options) {
        Reply<OpenRoom.Blueprint> blueprint =
                registry.blueprint(kind, options == null ? null : new AnyMessage(options), Join.Mode.OR_CREATE);
        return blueprint.isOk()
                ? registry.open(blueprint.value(), open -> Reply.reply(open.room))
                : CompletableFuture.completedFuture(Reply.refuse(blueprint.refusal()));
    }

    /** Puts a session into a room. Its messages wait meanwhile, and its handlers then run on the room's loop. */
    public CompletableFuture<Reply<Seat>> join(Session session, Join join) {
        return joining.join((Endpoint) session, join);
    }

    public CompletableFuture<Reply<Done>> leave(Session session) {
        Member member = memberOf(session);
        return member == null
                ? CompletableFuture.completedFuture(MemberRequests.notInRoom())
                : CompletableFuture.supplyAsync(() -> MemberRequests.leave(member), member.room());
    }

    public CompletableFuture<Reply<RoomRequest.Page>> list(RoomRequest.ListRooms query) {
        int limit = query.limit() < 1 ? MAX_PAGE : Math.min(MAX_PAGE, query.limit());
        // One more than asked shows whether there is a next page.
        return host.directory().list(query.kind(), query.after(), limit + 1).thenApply(found -> {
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
