package dev.tickwire.net.room;

import dev.tickwire.core.event.Subscription;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Identity;
import dev.tickwire.core.session.internal.Endpoint;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How members come into a room, go away, come back and leave. All of it runs on the room's loop. */
final class Seating {
    /** How long a room waits when nobody in it has a session. */
    private static final Duration DESERTED = Duration.ofMinutes(2);

    /** A crashed player's new process logs in, which replaces the old session, before it can take the seat back. */
    private static final Set<CloseReason.Code> UNWILLING =
            Set.of(CloseReason.Code.LOST, CloseReason.Code.TOO_SLOW, CloseReason.Code.REPLACED);

    private final OpenRoom open;
    private int lastMemberId;
    private @Nullable Subscription desertedTimer;

    Seating(OpenRoom open) {
        this.open = open;
    }

    /** The session's inbox is held meanwhile, so none of its handlers is running. */
    Reply<Seat> admit(Endpoint session, Join join, Booking.@Nullable Place booked) {
        if (open.gathering != null && booked == null && !join.spectator()) {
            return Reply.refuse(RoomRefusal.ROOM_FULL, "The room's places are booked");
        }
        Refusal refusal = checkPlace(session, join.spectator());
        if (refusal != null) {
            return Reply.refuse(refusal);
        }
        Member member = newMember(session, join);
        member.team = booked == null ? member.team : booked.team();
        refusal = open.room.checkJoin(member);
        if (refusal != null) {
            return Reply.refuse(refusal);
        }
        open.roster.add(member);
        open.tellOthers(member, new RoomEvent.MemberJoined(member.info(), open.publish()));
        return seat(member, session, () -> open.room.onJoin(member));
    }

    private @Nullable Refusal checkPlace(Endpoint session, boolean spectator) {
        RoomRules rules = open.room.rules;
        if (!session.isOpen()) {
            return Refusal.of(Refusal.Code.SESSION_LOST, "The session is closed");
        } else if (open.closed) {
            return Refusal.of(RoomRefusal.NO_SUCH_ROOM, "The room has closed");
        } else if (spectator) {
            return open.roster.spectators() < rules.spectators
                    ? null
                    : Refusal.of(RoomRefusal.ROOM_FULL, "The room has no place for a spectator");
        } else if (open.playing && !rules.joinWhilePlaying) {
            return Refusal.of(RoomRefusal.ALREADY_PLAYING, "The match has started");
        }
        return open.roster.players().size() < rules.capacity
                ? null
                : Refusal.of(RoomRefusal.ROOM_FULL, "The room is full");
    }

    private Member newMember(Endpoint session, Join join) {
        int id = ++lastMemberId;
        Identity identity = session.identity();
        String chosen = join.name() == null || join.name().isBlank()
                ? "Player " + id
                : join.name().strip();
        int slot = join.spectator() ? -1 : open.roster.freeSlot();
        Member member = new Member(
                open.room, id, identity == null ? chosen : identity.name(), slot, identity, Secrets.seatKey(open.id));
        member.team = join.spectator() ? 0 : open.roster.smallestTeam(open.room.rules.teams);
        member.owner = !join.spectator() && open.roster.players().isEmpty();
        // So that checkJoin can look at it.
        member.session = session;
        return member;
    }

    Reply<Seat> retake(Endpoint session, String key) {
        Member member = open.roster.find(seated -> Secrets.same(seated.key, key));
        if (member == null || !session.isOpen() || !samePlayer(member.identity(), session.identity())) {
            return Reply.refuse(RoomRefusal.NO_SUCH_SEAT, "That seat is no longer held");
        }
        Endpoint old = unseat(member);
        if (old != null) {
            old.close(new CloseReason(CloseReason.Code.REPLACED, "Your seat was taken back from somewhere else"));
        }
        if (member.away) {
            member.away = false;
            open.announce(member);
        }
        return seat(member, session, () -> {
            open.room.onRejoin(member);
            open.room.onBack(member);
        });
    }

    static boolean samePlayer(@Nullable Identity seated, @Nullable Identity newcomer) {
        return seated == null || (newcomer != null && seated.id().equals(newcomer.id()));
    }

    private Reply<Seat> seat(Member member, Endpoint session, Runnable hooks) {
        member.session = session;
        member.lastView = null;
        session.attach(Membership.class, new Membership(member));
        session.inbox().moveTo(open.loop);
        watchForDesertion();
        Seat seat = new Seat(open.id, member.id(), member.key, open.code);
        List<Member> known = open.room.rules.hideMembers ? List.of(member) : open.roster.members();
        try {
            session.push(open.protocol()
                    .encode(new RoomEvent.Entered(
                            seat, open.info(), known.stream().map(Member::info).toList())));
            hooks.run();
            open.refreshViews();
        } catch (RuntimeException e) {
            open.logFailure(e);
            remove(member, "The room failed to take you in");
        }
        return member.leftBecause == null
                ? Reply.reply(seat)
                : Reply.refuse(RoomRefusal.TURNED_AWAY, member.leftBecause);
    }

    private static @Nullable Endpoint unseat(Member member) {
        Endpoint session = member.session;
        member.session = null;
        if (session != null) {
            session.attach(Membership.class, null);
            session.stopPolling();
        }
        if (member.seatTimer != null) {
            member.seatTimer.cancel();
            member.seatTimer = null;
        }
        return session;
    }

    void setAway(Member member, boolean away) {
        if (member.away != away) {
            member.away = away;
            open.announce(member);
            open.guard(away ? () -> open.room.onAway(member) : () -> open.room.onBack(member));
        }
    }

    void onSessionClosed(Member member, CloseReason reason) {
        boolean unwilling = UNWILLING.contains(reason.code());
        boolean knowsKey = member.session != null && member.session.accepts(RoomEvent.Entered.class);
        Duration hold = open.room.rules.holdSeats;
        if (!unwilling || Duration.ZERO.equals(hold) || !knowsKey || !open.playing || member.isSpectator()) {
            remove(member, reason.message());
            return;
        }
        unseat(member);
        if (hold != null) {
            member.seatTimer = open.timers.after(hold, () -> remove(member, reason.message()));
        }
        watchForDesertion();
        setAway(member, true);
    }

    void remove(Member member, String reason) {
        if (member.hasLeft() || !open.roster.members().contains(member)) {
            return;
        }
        member.leftBecause = reason;
        open.roster.remove(member);
        if (member.session != null) {
            member.session.send(new RoomEvent.Left(reason));
        }
        unseat(member);
        if (!open.closed) {
            open.tellOthers(member, new RoomEvent.MemberLeft(member.info(), reason, open.publish()));
            Member heir = open.room.owner();
            if (heir != null && !heir.owner) {
                heir.owner = true;
                open.announce(heir);
            }
        }
        open.guard(() -> open.room.onLeave(member));
        closeIfEmpty();
        watchForDesertion();
    }

    void closeIfEmpty() {
        if (open.roster.members().isEmpty() && !open.room.rules.keepWhenEmpty && open.gathering == null) {
            open.close("The room is empty");
        }
    }

    void watchForDesertion() {
        boolean deserted = !open.room.rules.keepWhenEmpty && open.roster.find(member -> member.session != null) == null;
        if (deserted && desertedTimer == null) {
            desertedTimer = open.timers.after(DESERTED, () -> open.close("Nobody came back"));
        } else if (!deserted && desertedTimer != null) {
            desertedTimer.cancel();
            desertedTimer = null;
        }
    }

    void setTeam(Member player, int team) {
        if (player.isSpectator() || team < 1 || team > open.room.rules.teams) {
            throw new IllegalArgumentException(
                    "%s cannot be in team %d of %d".formatted(player, team, open.room.rules.teams));
        }
        if (player.team != team && !player.hasLeft()) {
            player.team = team;
            open.announce(player);
        }
    }
}
