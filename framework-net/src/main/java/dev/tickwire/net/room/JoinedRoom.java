package dev.tickwire.net.room;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A client's picture of its room. Immutable: each {@link RoomEvent} makes a new one.
 *
 * @param members longest-standing first
 */
public record JoinedRoom(Seat seat, RoomInfo info, List<MemberInfo> members) {
    public JoinedRoom {
        members = List.copyOf(members);
    }

    public MemberInfo me() {
        return members.stream()
                .filter(member -> member.id() == seat.memberId())
                .findFirst()
                .orElseThrow();
    }

    /** The picture after an event; null outside a room. */
    public static @Nullable JoinedRoom after(@Nullable JoinedRoom room, RoomEvent event) {
        if (event instanceof RoomEvent.Entered entered) {
            return new JoinedRoom(entered.seat(), entered.room(), entered.members());
        }
        if (room == null || event instanceof RoomEvent.Left) {
            return null;
        }
        List<MemberInfo> members = new ArrayList<>(room.members);
        RoomInfo info = room.info;
        if (event instanceof RoomEvent.MemberJoined joined) {
            members.add(joined.member());
            info = joined.room();
        } else if (event instanceof RoomEvent.MemberChanged changed) {
            members.replaceAll(member -> member.id() == changed.member().id() ? changed.member() : member);
        } else if (event instanceof RoomEvent.MemberLeft left) {
            members.removeIf(member -> member.id() == left.member().id());
            info = left.room();
        } else if (event instanceof RoomEvent.RoomChanged changed) {
            info = changed.room();
        }
        return new JoinedRoom(room.seat, info, members);
    }
}
