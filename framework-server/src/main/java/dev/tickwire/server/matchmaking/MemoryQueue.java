package dev.tickwire.server.matchmaking;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.tickwire.core.event.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/** The queue of one server. */
final class MemoryQueue implements MatchQueue {
    private record Held(Search search, long since, long until, boolean taken) {}

    private final Clock clock;
    /** By player, the lease that ends soonest first. */
    private final Map<String, Held> held = new LinkedHashMap<>();

    private final Map<String, Map<String, Held>> pools = new HashMap<>();
    private final Map<String, Long> nextTurns = new HashMap<>();
    private final Map<String, List<Match>> post = new HashMap<>();

    MemoryQueue(Clock clock) {
        this.clock = clock;
    }

    /** Drops what has lapsed by then. */
    private long now() {
        long now = clock.nowNanos() / 1_000_000;
        held.values().stream()
                .takeWhile(each -> each.until <= now)
                .toList()
                .forEach(each -> drop(each.search.player()));
        return now;
    }

    private void hold(Search search, long since, long now, boolean taken) {
        drop(search.player());
        Held entry = new Held(search, since, now + LEASE.toMillis(), taken);
        held.put(search.player(), entry);
        if (!taken) {
            pool(search.pool()).put(search.player(), entry);
        }
    }

    private void drop(String player) {
        Held old = held.remove(player);
        if (old != null) {
            pool(old.search.pool()).remove(player);
        }
    }

    private Map<String, Held> pool(String name) {
        return pools.computeIfAbsent(name, first -> new LinkedHashMap<>());
    }

    private boolean waits(Search search) {
        Held current = held.get(search.player());
        return current != null && !current.taken && current.search.equals(search);
    }

    @Override
    public synchronized CompletableFuture<Void> enter(Search search) {
        long now = now();
        hold(search, now, now, false);
        return completedFuture(null);
    }

    @Override
    public synchronized CompletableFuture<List<String>> renew(List<Waiting> searches) {
        long now = now();
        List<String> replaced = new ArrayList<>();
        for (Waiting each : searches) {
            Held current = held.get(each.search().player());
            if (current == null || waits(each.search())) {
                hold(each.search(), now - each.waitedMillis(), now, false);
            } else if (!current.search.equals(each.search())) {
                replaced.add(each.search().id());
            }
        }
        return completedFuture(replaced);
    }

    @Override
    public synchronized CompletableFuture<Void> withdraw(Search search) {
        if (waits(search)) {
            drop(search.player());
        }
        return completedFuture(null);
    }

    @Override
    public synchronized CompletableFuture<List<Waiting>> turn(String pool) {
        long now = now();
        if (now < nextTurns.getOrDefault(pool, now)) {
            return completedFuture(List.of());
        }
        nextTurns.put(pool, now + TURN.toMillis());
        return completedFuture(pool(pool).values().stream()
                .sorted(Comparator.comparingLong(Held::since))
                .limit(TURN_SIZE)
                .map(each -> new Waiting(each.search, now - each.since))
                .toList());
    }

    @Override
    public synchronized CompletableFuture<Boolean> take(List<Search> searches) {
        long now = now();
        boolean all = searches.stream().allMatch(this::waits);
        if (all) {
            searches.forEach(search -> hold(search, now, now, true));
        }
        return completedFuture(all);
    }

    @Override
    public synchronized CompletableFuture<Void> post(String node, Match match) {
        post.computeIfAbsent(node, first -> new ArrayList<>()).add(match);
        return completedFuture(null);
    }

    @Override
    public synchronized CompletableFuture<List<Match>> collect(String node) {
        return completedFuture(Objects.requireNonNullElse(post.remove(node), List.of()));
    }
}
