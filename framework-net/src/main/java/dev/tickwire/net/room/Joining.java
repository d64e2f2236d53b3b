package dev.tickwire.net.room;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.internal.Endpoint;
import dev.tickwire.net.room.OpenRoom.Blueprint;
import dev.tickwire.net.room.internal.RoomHost;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes a session from a {@link Join} to the loop of the room that it means. */
final class Joining {
    private static final int MAX_NAME_CHARS = 64;
    /** How many stale hints from the directory to follow before making a new room. */
    private static final int TRIES = 3;

    private final RoomHost host;
    private final RoomRegistry registry;
    /** The last join-or-create of each group. They take turns, or players who came together would each make a room. */
    private final Map<String, CompletableFuture<Void>> queues = new ConcurrentHashMap<>();

    Joining(RoomHost host, RoomRegistry registry) {
        this.host = host;
        this.registry = registry;
    }

    CompletableFuture<Reply<Seat>> join(Endpoint session, Join join) {
        String name = Objects.requireNonNullElse(join.name(), "");
        if (name.length() > MAX_NAME_CHARS || name.chars().anyMatch(Character::isISOControl)) {
            return refused(RoomRefusal.INVALID, "A name is one line of at most " + MAX_NAME_CHARS + " characters");
        }
        Membership onItsWay = new Membership(null);
        synchronized (session) {
            if (session.attachment(Membership.class) != null) {
                return refused(RoomRefusal.ALREADY_IN_ROOM, "You are in a room already");
            }
            session.attach(Membership.class, onItsWay);
        }
        // What the session sends next is meant for the room, so it waits. The hop lets a running handler finish.
        session.inbox().hold();
        return completedFuture(join)
                .thenComposeAsync(same -> route(session, join), session.executor())
                .whenComplete((seat, error) -> {
                    synchronized (session) {
                        if (onItsWay.equals(session.attachment(Membership.class))) {
                            session.attach(Membership.class, null);
                        }
                    }
                    session.inbox().release();
                });
    }

    private CompletableFuture<Reply<Seat>> route(Endpoint session, Join join) {
        String target = Objects.requireNonNullElse(join.target(), "");
        Join.Mode mode = Objects.requireNonNullElse(join.mode(), Join.Mode.OR_CREATE);
        Function<OpenRoom, Reply<Seat>> admit = room -> room.seating.admit(session, join, null);
        return switch (mode) {
            case ID -> {
                OpenRoom room = find(target);
                yield enter(room == null || room.code != null ? null : room, admit);
            }
            case CODE -> host.directory().findByCode(Secrets.tidyCode(target)).thenCompose(hit -> enter(hit, admit));
            case SEAT -> {
                OpenRoom room = find(Secrets.roomOfSeatKey(target));
                yield room == null
                        ? refused(RoomRefusal.NO_SUCH_SEAT, "That seat is no longer held")
                        : enter(room, found -> takeSeat(found, session, join, target));
            }
            case OR_CREATE, CREATE, CREATE_PRIVATE -> {
                Reply<Blueprint> blueprint = registry.blueprint(target, join.options(), mode);
                if (!blueprint.isOk()) {
                    yield completedFuture(Reply.refuse(blueprint.refusal()));
                }
                yield mode == Join.Mode.OR_CREATE ? inTurn(blueprint.value(), admit) : create(blueprint.value(), admit);
            }
        };
    }

    private static Reply<Seat> takeSeat(OpenRoom room, Endpoint session, Join join, String key) {
        Reply<Seat> booked = room.gathering == null ? null : room.gathering.claim(session, join, key);
        return booked == null ? room.seating.retake(session, key) : booked;
    }

    private CompletableFuture<Reply<Seat>> inTurn(Blueprint blueprint, Function<OpenRoom, Reply<Seat>> admit) {
        CompletableFuture<Void> turn = new CompletableFuture<>();
        CompletableFuture<Void> before = queues.put(blueprint.group(), turn);
        return (before == null ? CompletableFuture.<Void>completedFuture(null) : before)
                .thenComposeAsync(
                        none -> findOrCreate(blueprint, admit, TRIES),
                        host.loops().get(0))
                .whenComplete((seat, error) -> {
                    queues.remove(blueprint.group(), turn);
                    turn.complete(null);
                });
    }

    private CompletableFuture<Reply<Seat>> findOrCreate(
            Blueprint blueprint, Function<OpenRoom, Reply<Seat>> admit, int triesLeft) {
        return host.directory().findJoinable(blueprint.group()).thenCompose(hit -> {
            if (hit.isEmpty() || triesLeft == 0) {
                return create(blueprint, admit);
            }
            return enter(hit, admit).thenCompose(seat -> {
                boolean stale = seat.isRefused(RoomRefusal.NO_SUCH_ROOM)
                        || seat.isRefused(RoomRefusal.ROOM_FULL)
                        || seat.isRefused(RoomRefusal.ALREADY_PLAYING);
                return stale ? findOrCreate(blueprint, admit, triesLeft - 1) : completedFuture(seat);
            });
        });
    }

    private CompletableFuture<Reply<Seat>> create(Blueprint blueprint, Function<OpenRoom, Reply<Seat>> admit) {
        return registry.open(blueprint, room -> {
            try {
                return admit.apply(room);
            } finally {
                room.seating.closeIfEmpty();
            }
        });
    }

    private CompletableFuture<Reply<Seat>> enter(
            Optional<RoomDirectory.Entry> hit, Function<OpenRoom, Reply<Seat>> admit) {
        return enter(hit.map(entry -> registry.find(entry.info().id())).orElse(null), admit);
    }

    private static CompletableFuture<Reply<Seat>> enter(
            @Nullable OpenRoom room, Function<OpenRoom, Reply<Seat>> admit) {
        return room == null
                ? refused(RoomRefusal.NO_SUCH_ROOM, "There is no such room")
                : CompletableFuture.supplyAsync(() -> admit.apply(room), room.loop);
    }

    private @Nullable OpenRoom find(String id) {
        return registry.find(idOf(id));
    }

    /** 0, which no room has, if the text is no id. */
    static int idOf(String text) {
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException e) {
            return 0;
        }
    }

    private static CompletableFuture<Reply<Seat>> refused(RoomRefusal code, String reason) {
        return completedFuture(Reply.refuse(code, reason));
    }
}
