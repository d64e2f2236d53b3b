package dev.tickwire.net.room;

import dev.tickwire.core.message.AnyMessage;
import dev.tickwire.core.message.Encoded;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.net.room.internal.RoomHost;
import dev.tickwire.net.transport.Loop;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The framework's half of a {@link Room}: its state, what its members and the directory are told, and its end. */
final class OpenRoom {
    private static final Logger LOG = LoggerFactory.getLogger(Room.class);

    final Room room;
    final int id;
    final Loop loop;
    final @Nullable String code;
    final Roster roster = new Roster();
    final Seating seating = new Seating(this);
    final RoomTimers timers = new RoomTimers(this);
    final RoomRegistry registry;
    volatile boolean playing;
    boolean closed;
    boolean matchmade;

    /** Set while a booked room waits for its players. */
    @Nullable
    Gathering gathering;

    private final RoomHost host;
    private final Blueprint blueprint;

    /** What a room is made from. Rooms of one group have one kind and equal options. */
    record Blueprint(String kind, @Nullable AnyMessage options, String group, Join.Mode mode) {}

    OpenRoom(Room room, int id, Loop loop, RoomHost host, Blueprint blueprint, RoomRegistry registry) {
        this.room = room;
        this.id = id;
        this.loop = loop;
        this.host = host;
        this.blueprint = blueprint;
        this.registry = registry;
        this.code = blueprint.mode == Join.Mode.CREATE_PRIVATE ? Secrets.roomCode() : null;
        this.matchmade = blueprint.mode == Join.Mode.OR_CREATE;
    }

    Protocol protocol() {
        return host.protocol();
    }

    RoomInfo info() {
        int players = roster.players().size();
        RoomRules rules = room.rules;
        boolean joinable =
                !closed && !registry.isDraining() && players < rules.capacity && (!playing || rules.joinWhilePlaying);
        return new RoomInfo(
                id, blueprint.kind, blueprint.options, players, rules.capacity, roster.spectators(), playing, joinable);
    }

    /** Runs game code, whose failure must not spread beyond itself. */
    void guard(Runnable gameCode) {
        try {
            gameCode.run();
            refreshViews();
        } catch (RuntimeException e) {
            logFailure(e);
        }
    }

    void logFailure(RuntimeException e) {
        LOG.error("Room {} of kind {} failed", id, blueprint.kind, e);
    }

    void refreshViews() {
        Function<Member, @Nullable Object> viewOf = room.view;
        if (viewOf == null) {
            return;
        }
        for (Member member : roster.members()) {
            Object view = member.away ? null : viewOf.apply(member);
            if (view != null && member.session != null) {
                // Compared as bytes, since a view may hold a list that the game changes in place.
                Encoded encoded = protocol().encode(view);
                Encoded last = member.lastView;
                if (last == null || last.type() != encoded.type() || !Arrays.equals(last.body(), encoded.body())) {
                    member.lastView = encoded;
                    member.session.push(encoded);
                }
            }
        }
    }

    void broadcast(Object message, Predicate<Member> to) {
        Encoded encoded = protocol().encode(message);
        for (Member member : roster.members()) {
            if (member.session != null && to.test(member)) {
                member.session.push(encoded);
            }
        }
    }

    void announce(Member changed) {
        room.broadcast(new RoomEvent.MemberChanged(changed.info()), to -> to == changed || !room.rules.hideMembers);
    }

    /** Tells the others that a member came or went, unless members are hidden. */
    void tellOthers(Member about, RoomEvent event) {
        if (!room.rules.hideMembers) {
            room.broadcastExcept(about, event);
        }
    }

    void announce() {
        room.broadcast(new RoomEvent.RoomChanged(publish()));
    }

    /** Brings the directory up to date. */
    RoomInfo publish() {
        RoomInfo info = info();
        (closed
                        ? host.directory().remove(id)
                        : host.directory().put(new RoomDirectory.Entry(info, blueprint.group, code, "")))
                .whenComplete((done, error) -> {
                    if (error != null) {
                        LOG.warn("The directory did not take room {}: {}", id, error.toString());
                    }
                });
        return info;
    }

    void setPlaying(boolean now) {
        if (playing == now || closed || (now && registry.isDraining())) {
            return;
        }
        playing = now;
        announce();
        if (playing) {
            room.startTasks.forEach(Runnable::run);
            room.onStart();
            return;
        }
        for (Member member : roster.members()) {
            if (member.session == null) {
                seating.remove(member, "The connection was lost");
            } else if (member.ready) {
                member.ready = false;
                announce(member);
            }
        }
    }

    void close(String reason) {
        if (closed) {
            return;
        }
        closed = true;
        timers.cancelAll();
        publish();
        registry.remove(this);
        roster.members().forEach(member -> seating.remove(member, reason));
        room.closeTasks.forEach(this::guard);
        guard(room::onClose);
    }
}
