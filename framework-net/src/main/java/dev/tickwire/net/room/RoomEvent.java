package dev.tickwire.net.room;

import java.util.List;

/** What a member hears about its room. By then {@code net.room()} shows the change. */
public sealed interface RoomEvent {
    /** We are in. It comes before anything else from the room. */
    record Entered(Seat seat, RoomInfo room, List<MemberInfo> members) implements RoomEvent {}

    /** We are out: we left, were kicked, or the room closed. */
    record Left(String reason) implements RoomEvent {}

    record MemberJoined(MemberInfo member, RoomInfo room) implements RoomEvent {}

    /** A member went away or came back, or its team, readiness or ownership changed. */
    record MemberChanged(MemberInfo member) implements RoomEvent {}

    record MemberLeft(MemberInfo member, String reason, RoomInfo room) implements RoomEvent {}

    /** The match started or finished, or the room's rules changed. */
    record RoomChanged(RoomInfo room) implements RoomEvent {}
}
