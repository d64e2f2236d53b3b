package dev.tickwire.lockstep;

import dev.tickwire.core.session.Session;
import dev.tickwire.lockstep.sim.SeatChange;
import dev.tickwire.net.room.Member;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tells a match who came and went, by looking at the room's members before each frame. That leaves the room's hooks
 * free for the game to override.
 */
final class Attendance {
    private final Host<?, ?> host;
    private final Map<Member, Peer> peers = new LinkedHashMap<>();

    Attendance(Host<?, ?> host) {
        this.host = host;
    }

    /** Null for a member, or a member's new session, that the match has not met yet. */
    @Nullable
    Peer peer(Member member) {
        Peer peer = peers.get(member);
        if (peer == null || peer.session() != member.session()) {
            return null;
        }
        // So that a player is back before the commands it gave while away.
        return follow(member, peer);
    }

    void take(List<Member> members) {
        for (var each = peers.entrySet().iterator(); each.hasNext(); ) {
            var entry = each.next();
            if (entry.getKey().hasLeft()) {
                host.remove(entry.getValue());
                host.announce(entry.getValue(), SeatChange.Kind.LEFT);
                each.remove();
            } else {
                entry.setValue(follow(entry.getKey(), entry.getValue()));
            }
        }
        if (peers.size() < members.size()) {
            members.forEach(this::meet);
        }
    }

    private void meet(Member member) {
        Session session = member.session();
        if (session != null && !peers.containsKey(member)) {
            Peer peer = new Peer(member.slot(), member.name(), session);
            peers.put(member, peer);
            host.announce(peer, SeatChange.Kind.JOINED);
            host.add(peer);
        }
    }

    private Peer follow(Member member, Peer peer) {
        if (peer.away != member.isAway()) {
            peer.away = member.isAway();
            host.announce(peer, peer.away ? SeatChange.Kind.AWAY : SeatChange.Kind.BACK);
        }
        Session session = member.session();
        if (session == null || session == peer.session()) {
            return peer;
        }
        Peer successor = new Peer(member.slot(), member.name(), session);
        successor.away = peer.away;
        host.remove(peer);
        host.add(successor);
        return successor;
    }
}
