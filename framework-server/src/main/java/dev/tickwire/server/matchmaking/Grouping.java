package dev.tickwire.server.matchmaking;

import dev.tickwire.server.matchmaking.MatchQueue.Search;
import dev.tickwire.server.matchmaking.MatchQueue.Waiting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Decides who plays with whom. */
final class Grouping {
    private static final Comparator<Search> BY_RATING =
            Comparator.comparingInt(Search::rating).thenComparing(Search::id);

    private Grouping() {}

    /** Each player in turn, longest-waiting first, draws the nearest ratings that its window allows. Best first. */
    static List<List<Search>> matches(Mode mode, int teamSize, List<Waiting> waiting) {
        NavigableSet<Search> free = new TreeSet<>(BY_RATING);
        waiting.forEach(each -> free.add(each.search()));
        int wanted = mode.teams * teamSize;
        List<List<Search>> matches = new ArrayList<>();
        for (Waiting first : waiting) {
            if (free.contains(first.search())) {
                NavigableSet<Search> group =
                        around(first.search(), free, wanted, mode.windowAfter(first.waitedMillis()));
                if (group.size() == wanted || mode.startsShortAfter(first.waitedMillis())) {
                    group.forEach(free::remove);
                    matches.add(List.copyOf(group.descendingSet()));
                }
            }
        }
        return matches;
    }

    private static NavigableSet<Search> around(Search first, NavigableSet<Search> free, int wanted, long window) {
        NavigableSet<Search> group = new TreeSet<>(BY_RATING);
        group.add(first);
        while (group.size() < wanted) {
            Search below = free.lower(group.first());
            Search above = free.higher(group.last());
            long withBelow =
                    below == null ? Long.MAX_VALUE : (long) group.last().rating() - below.rating();
            long withAbove = above == null
                    ? Long.MAX_VALUE
                    : (long) above.rating() - group.first().rating();
            if (Math.min(withBelow, withAbove) > window) {
                break;
            }
            group.add(withBelow <= withAbove ? below : above);
        }
        return group;
    }

    /** Teams pick there and back (1, 2, 2, 1), so that the first to pick does not get the better player each round. */
    static int teamOf(int rank, int teams) {
        int step = rank % teams;
        return 1 + ((rank / teams) % 2 == 0 ? step : teams - 1 - step);
    }
}
