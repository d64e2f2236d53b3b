package dev.tickwire.net.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickwire.core.message.Answer;
import dev.tickwire.core.message.AnyMessage;
import dev.tickwire.core.message.MessageType;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Session;
import dev.tickwire.net.room.OpenRoom.Blueprint;
import dev.tickwire.net.room.internal.RoomHost;
import dev.tickwire.net.transport.Loop;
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

    private final RoomHost host;
    private final Map<Integer, OpenRoom> rooms = new ConcurrentHashMap<>();
    private final Semaphore places;

    RoomRegistry(RoomHost host) {
        this.host = host;
        this.places = new Semaphore(host.limits().maxRooms());
    }

    @Nullable
    OpenRoom find(int id) {
        return rooms.get(id);
    }

    int count() {
        return rooms.size();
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
        return Reply.reply(new Blueprint(kindName, options, kindName + " " + json, mode));
    }

    /** Opens a room, and gives it to {@code first} on its loop before anyone else can come in. */
    <T> CompletableFuture<Reply<T>> open(Blueprint blueprint, Function<OpenRoom, Reply<T>> first) {
        return host.directory().nextId().thenCompose(id -> {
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
        if (places.availablePermits() == 0) {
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
        OpenRoom open = new OpenRoom(room, id, loop, host, blueprint, () -> {
            rooms.remove(id);
            places.release();
        });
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

    @Override
    public CompletableFuture<Void> close() {
        return CompletableFuture.allOf(host.loops().stream()
                .map(loop -> CompletableFuture.runAsync(() -> closeRoomsOn(loop), loop))
                .toArray(CompletableFuture<?>[]::new));
    }

    private void closeRoomsOn(Loop loop) {
        rooms.values().stream().filter(room -> room.loop == loop).forEach(room -> room.close("The server is stopping"));
    }
}
