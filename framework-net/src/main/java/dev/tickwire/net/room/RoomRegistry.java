package dev.tickwire.net.room;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.tickwire.core.event.Listeners;
import dev.tickwire.core.message.Answer;
import dev.tickwire.core.message.AnyMessage;
import dev.tickwire.core.message.MessageType;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Session;
import dev.tickwire.net.room.OpenRoom.Blueprint;
import dev.tickwire.net.room.internal.RoomHost;
import dev.tickwire.net.transport.Loop;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rooms on this server: opens them, finds them by id, and passes on what happens to their members. */
final class RoomRegistry implements RoomHost.Hooks {
    private static final int MAX_OPTIONS_BYTES = 4096;
    private static final String STOPPING = "The server is stopping";
    private static final Duration MATCH_CHECK = Duration.ofMillis(250);
    /** Clients play a little behind the server, and should reach the end of a match before they are sent out. */
    private static final Duration LAST_LOOK = Duration.ofSeconds(2);

    final Listeners<Duration> ticks = new Listeners<>();
    final RoomMemory memory;

    private final RoomHost host;
    private final Map<Integer, OpenRoom> rooms = new ConcurrentHashMap<>();
    private final Semaphore places;
    private final CompletableFuture<Void> emptied = new CompletableFuture<>();
    private volatile boolean draining;

    RoomRegistry(RoomHost host) {
        this.host = host;
        this.memory = new RoomMemory(host.limits());
        this.places = new Semaphore(host.limits().maxRooms());
    }

    @Nullable
    OpenRoom find(int id) {
        return rooms.get(id);
    }

    int count() {
        return rooms.size();
    }

    List<Room> all() {
        return rooms.values().stream().map(open -> open.room).toList();
    }

    void remove(OpenRoom room) {
        rooms.remove(room.id);
        memory.forget(room);
        places.release();
        reportIfEmptied();
    }

    void onTick(long lateNanos) {
        if (ticks.size() > 0) {
            ticks.emit(Duration.ofNanos(lateNanos));
        }
    }

    Reply<Blueprint> blueprint(String kindName, @Nullable AnyMessage options, Join.Mode mode) {
        RoomHost.Kind kind = host.kinds().get(kindName);
        if (kind == null) {
            return Reply.refuse(RoomRefusal.INVALID, "There is no kind of room called " + kindName);
        }
        Class<?> wanted = kind.optionsType();
        if (wanted == null ? options != null : options == null || !wanted.isInstance(options.message())) {
            String takes = wanted == null ? "no options" : wanted.getSimpleName() + " as its options";
            return Reply.refuse(RoomRefusal.INVALID, "A room of kind " + kindName + " takes " + takes);
        }
        String json = options == null ? "" : host.protocol().toJson(options);
        if (json.getBytes(UTF_8).length > MAX_OPTIONS_BYTES) {
            return Reply.refuse(RoomRefusal.INVALID, "A room's options may take " + MAX_OPTIONS_BYTES + " bytes");
        }
        try {
            // Options that fit in a join but not in a list would spoil the list for everyone.
            RoomInfo listed = new RoomInfo(0, kindName, options, 0, 0, 0, false, false);
            host.protocol().encode(new RoomRequest.Page(List.of(listed), 0));
        } catch (IllegalArgumentException e) {
            return Reply.refuse(RoomRefusal.INVALID, "A room's options are nested too deeply");
        }
        return Reply.reply(new Blueprint(kindName, options, kindName + " " + json, mode));
    }

    /** Opens a room, and gives it to {@code first} on its loop before anyone else can come in. */
    <T> CompletableFuture<Reply<T>> open(Blueprint blueprint, Function<OpenRoom, Reply<T>> first) {
        return host.directory().nextId().exceptionally(storeIsDown -> 0).thenCompose(id -> {
            if (id == 0) {
                return completedFuture(Reply.<T>refuse(RoomRefusal.UNAVAILABLE, "No room can be opened now"));
            }
            Loop loop = host.loops().get(id % host.loops().size());
            return CompletableFuture.supplyAsync(
                    () -> {
                        Reply<OpenRoom> opened = open(id, loop, blueprint);
                        return opened.isOk() ? first.apply(opened.value()) : Reply.refuse(opened.refusal());
                    },
                    loop);
        });
    }

    private Reply<OpenRoom> open(int id, Loop loop, Blueprint blueprint) {
        if (draining) {
            return stopping();
        } else if (places.availablePermits() == 0) {
            return tooMany();
        }
        Room room;
        try {
            AnyMessage options = blueprint.options();
            RoomHost.Kind kind = Objects.requireNonNull(host.kinds().get(blueprint.kind()));
            room = kind.factory().apply(options == null ? null : options.message());
        } catch (IllegalArgumentException e) {
            // How a constructor says that it does not like the options.
            return Reply.refuse(RoomRefusal.INVALID, String.valueOf(e.getMessage()));
        }
        if (room.open != null) {
            throw new IllegalStateException("The factory of " + blueprint.kind() + " must make a new room each time");
        }
        room.handlers.bind(host.protocol());
        if (!places.tryAcquire()) {
            return tooMany();
        }
        OpenRoom open = new OpenRoom(room, id, loop, host, blueprint, this);
        room.open = open;
        rooms.put(id, open);
        try {
            room.onOpen();
        } catch (RuntimeException e) {
            open.close("The room failed to open");
            throw e;
        }
        open.publish();
        open.seating.watchForDesertion();
        return Reply.reply(open);
    }

    private static Reply<OpenRoom> tooMany() {
        return Reply.refuse(RoomRefusal.TOO_MANY_ROOMS, "The server has no space for another room");
    }

    @Override
    public boolean handles(Session session, MessageType<?> type) {
        Member member = Membership.of(session);
        return member != null && member.room().handlers.find(type) != null;
    }

    @Override
    public @Nullable Answer<?> handle(Session session, MessageType<?> type, Object message) {
        Member member = Objects.requireNonNull(Membership.of(session));
        Room room = member.room();
        Answer<?> answer = Objects.requireNonNull(room.handlers.find(type)).handle(member, message);
        room.open().refreshViews();
        return answer;
    }

    @Override
    public void onInterrupted(Session session) {
        ifMember(session, member -> member.room().open().seating.setAway(member, true));
    }

    @Override
    public void onResumed(Session session) {
        ifMember(session, member -> member.room().open().seating.setAway(member, false));
    }

    @Override
    public void onClosed(Session session, CloseReason reason) {
        ifMember(session, member -> member.room().open().seating.onSessionClosed(member, reason));
    }

    private static void ifMember(Session session, Consumer<Member> action) {
        Member member = Membership.of(session);
        if (member != null) {
            action.accept(member);
        }
    }

    static <T> Reply<T> stopping() {
        return Reply.refuse(RoomRefusal.SERVER_STOPPING, STOPPING);
    }

    boolean isDraining() {
        return draining;
    }

    @Override
    public CompletableFuture<Void> drain() {
        draining = true;
        return forEachRoom(room -> {
                    if (room.room.hasRunningMatch()) {
                        room.announce();
                        closeAfterMatch(room);
                    } else {
                        room.close(STOPPING);
                    }
                })
                .thenCompose(swept -> {
                    reportIfEmptied();
                    return emptied;
                });
    }

    private static void closeAfterMatch(OpenRoom room) {
        if (room.room.hasRunningMatch()) {
            room.timers.after(MATCH_CHECK, () -> closeAfterMatch(room));
        } else {
            room.timers.after(LAST_LOOK, () -> room.close(STOPPING));
        }
    }

    private void reportIfEmptied() {
        if (draining && rooms.isEmpty()) {
            emptied.complete(null);
        }
    }

    @Override
    public CompletableFuture<Void> close() {
        return forEachRoom(room -> room.close(STOPPING));
    }

    /** Each loop looks for its own rooms, so that one which it was just opening is not missed. */
    private CompletableFuture<Void> forEachRoom(Consumer<OpenRoom> action) {
        return CompletableFuture.allOf(host.loops().stream()
                .map(loop -> CompletableFuture.runAsync(
                        () -> rooms.values().stream()
                                .filter(room -> room.loop == loop)
                                .forEach(action),
                        loop))
                .toArray(CompletableFuture<?>[]::new));
    }
}
