package dev.tickwire.net.room;

import static dev.tickwire.core.message.Reply.done;
import static dev.tickwire.core.message.Reply.refuse;

import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.Session;
import dev.tickwire.core.session.internal.Handlers;
import java.util.function.BiFunction;

/** What a member may ask of its room, and when. */
final class MemberRequests {
    private MemberRequests() {}

    static void install(Handlers<Session> handlers) {
        handlers.onRequest(RoomRequest.Ping.class, (session, request) -> done());
        install(handlers, RoomRequest.Leave.class, (member, request) -> leave(member));
        install(handlers, RoomRequest.Start.class, (member, request) -> start(member));
        install(handlers, RoomRequest.Ready.class, (member, request) -> ready(member, request.ready()));
        install(handlers, RoomRequest.ChooseTeam.class, (member, request) -> chooseTeam(member, request.team()));
        install(handlers, RoomRequest.Kick.class, (member, request) -> kick(member, request.memberId()));
    }

    private static <Q> void install(
            Handlers<Session> handlers, Class<Q> type, BiFunction<Member, Q, Reply<Done>> action) {
        handlers.onRequest(type, (session, request) -> {
            Member member = Membership.of(session);
            if (member == null) {
                return notInRoom();
            }
            boolean allowed = request instanceof RoomRequest.Leave
                    || ChangeAllowance.take(session, member.room().open().loop.nowNanos());
            return allowed ? action.apply(member, request) : ChangeAllowance.tooOften();
        });
    }

    static Reply<Done> notInRoom() {
        return refuse(RoomRefusal.NOT_IN_ROOM, "You are not in a room");
    }

    static Reply<Done> leave(Member member) {
        member.room().kick(member, "Left the room");
        return done();
    }

    static Reply<Done> start(Member member) {
        Room room = member.room();
        if (!room.rules.ownerStarts) {
            return refuse(RoomRefusal.NOT_ALLOWED, "This room starts by itself");
        } else if (!member.isOwner()) {
            return refuse(RoomRefusal.NOT_ALLOWED, "Only the owner can start");
        } else if (room.isPlaying()) {
            return alreadyPlaying();
        } else if (room.isGathering()) {
            return refuse(RoomRefusal.NOT_READY, "Not everyone is here");
        } else if (room.open().registry.isDraining()) {
            return RoomRegistry.stopping();
        } else if (room.rules.readyCheck && !room.players().stream().allMatch(each -> each.ready || each.owner)) {
            return refuse(RoomRefusal.NOT_READY, "Not everyone is ready");
        }
        Refusal objection = room.checkStart();
        if (objection != null) {
            return refuse(objection);
        }
        room.start();
        return changed(room);
    }

    private static Reply<Done> ready(Member member, boolean ready) {
        Room room = member.room();
        if (member.isSpectator()) {
            return refuse(RoomRefusal.NOT_ALLOWED, "Spectators do not get ready");
        } else if (room.isPlaying()) {
            return alreadyPlaying();
        } else if (member.ready != ready) {
            member.ready = ready;
            room.open().announce(member);
            room.onReady(member);
        }
        return changed(room);
    }

    private static Reply<Done> chooseTeam(Member member, int team) {
        Room room = member.room();
        int teams = room.rules.teams;
        if (member.isSpectator() || room.isGathering() || team < 1 || team > teams) {
            return refuse(RoomRefusal.INVALID, "You cannot be in team " + team);
        } else if (room.isPlaying()) {
            return alreadyPlaying();
        } else if (member.team != team && room.open().roster.teamSize(team) * teams >= room.rules.capacity) {
            return refuse(RoomRefusal.ROOM_FULL, "That team is full");
        }
        room.setTeam(member, team);
        return changed(room);
    }

    private static Reply<Done> kick(Member member, int targetId) {
        Room room = member.room();
        Member target = room.open().roster.find(other -> other.id() == targetId);
        if (target == null) {
            return refuse(RoomRefusal.NO_SUCH_SEAT, "That player is not in the room");
        } else if (!room.mayKick(member, target)) {
            return refuse(RoomRefusal.NOT_ALLOWED, "You may not kick that player");
        }
        room.kick(target, "Kicked by " + member.name());
        return done();
    }

    private static Reply<Done> alreadyPlaying() {
        return refuse(RoomRefusal.ALREADY_PLAYING, "The match has started");
    }

    private static Reply<Done> changed(Room room) {
        room.open().refreshViews();
        return done();
    }
}
