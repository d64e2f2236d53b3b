package dev.tickwire.net.room;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who is in a room. Its lists are replaced, never changed, so hooks may add and remove during a loop. */
final class Roster {
    private final BitSet takenSlots = new BitSet();
    private List<Member> members = List.of();
    private List<Member> players = List.of();

    List<Member> members() {
        return members;
    }

    List<Member> players() {
        return players;
    }

    int spectators() {
        return members.size() - players.size();
    }

    void add(Member member) {
        if (!member.isSpectator()) {
            takenSlots.set(member.slot());
        }
        replace(Stream.concat(members.stream(), Stream.of(member)));
    }

    void remove(Member member) {
        if (!member.isSpectator()) {
            takenSlots.clear(member.slot());
        }
        replace(members.stream().filter(other -> other != member));
    }

    private void replace(Stream<Member> changed) {
        members = changed.toList();
        players = members.stream().filter(member -> !member.isSpectator()).toList();
    }

    int freeSlot() {
        return takenSlots.nextClearBit(0);
    }

    long teamSize(int team) {
        return players.stream().filter(player -> player.team == team).count();
    }

    /** The lowest of the smallest teams; 0 without teams. */
    int smallestTeam(int teams) {
        int[] sizes = new int[teams + 1];
        players.forEach(player -> sizes[player.team <= teams ? player.team : 0]++);
        int smallest = Math.min(1, teams);
        for (int team = 2; team <= teams; team++) {
            smallest = sizes[team] < sizes[smallest] ? team : smallest;
        }
        return smallest;
    }

    @Nullable
    Member find(Predicate<Member> test) {
        return members.stream().filter(test).findFirst().orElse(null);
    }
}
