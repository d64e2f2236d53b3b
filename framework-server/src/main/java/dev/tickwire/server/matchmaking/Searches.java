package dev.tickwire.server.matchmaking;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.tickwire.core.event.Scheduler;
import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.Identity;
import dev.tickwire.core.session.Session;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.room.Matching;
import dev.tickwire.net.room.RoomRefusal;
import dev.tickwire.server.matchmaking.MatchQueue.Search;
import dev.tickwire.server.matchmaking.MatchQueue.Waiting;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/**
 * The searches of this server's sessions, on its first loop. Only here does a search end, so it ends once, whatever
 * becomes of the queue's copy.
 */
final class Searches {
    private static final Duration TICK = Duration.ofMillis(250);
    private static final Duration RENEWAL = Duration.ofSeconds(2);
    private static final int RENEWAL_BATCH = 500;
    private static final Refusal NO_MATCH = Refusal.of(RoomRefusal.NO_MATCH, "No match was found in time");
    private static final Refusal OVERTAKEN =
            Refusal.of(RoomRefusal.CANCELLED, "You are playing or searching elsewhere");

    private record Open(Session session, int clientId, Search search, Matches.Pool pool, long since) {}

    private final NetServer server;
    private final Scheduler loop;
    private final MatchQueue queue;
    private final Matches matches;
    private final Map<String, Open> byId = new LinkedHashMap<>();
    private final Map<Session, Open> bySession = new HashMap<>();
    private long lastId;

    Searches(NetServer server, Map<String, Mode> modes) {
        this.server = server;
        this.loop = server.loop();
        this.queue = server.rooms().shared(MatchQueue.class, () -> MatchQueue.inMemory(server.loop()));
        this.matches = new Matches(server, queue, modes, this::onFound);
        loop.execute(() -> {
            loop.every(TICK, this::tick);
            loop.every(RENEWAL, this::renew);
        });
    }

    CompletableFuture<Reply<Done>> begin(Session session, Matching.Find find, Mode mode, int rating) {
        return completedFuture(find).thenComposeAsync(same -> open(session, find, mode, rating), loop);
    }

    private CompletableFuture<Reply<Done>> open(Session session, Matching.Find find, Mode mode, int rating) {
        boolean hereOnly = !server.rooms().canRedirect(session);
        if (server.rooms().memberOf(session) != null) {
            return completedFuture(Reply.refuse(RoomRefusal.ALREADY_IN_ROOM, "You are in a room already"));
        } else if (bySession.containsKey(session)) {
            return completedFuture(Reply.refuse(RoomRefusal.NOT_ALLOWED, "You are searching already"));
        } else if (hereOnly && server.isDraining()) {
            return completedFuture(Reply.refuse(RoomRefusal.SERVER_STOPPING, "The server is stopping"));
        }
        Matches.Pool pool = new Matches.Pool(mode, find.teamSize(), hereOnly ? matches.node : null);
        Identity identity = session.identity();
        String player = identity == null ? matches.node + "#" + session.id() : identity.id();
        Search search = new Search(matches.node + "/" + ++lastId, matches.node, player, identity, pool.name(), rating);
        Open open = new Open(session, find.searchId(), search, pool, loop.nowNanos());
        byId.put(search.id(), open);
        bySession.put(session, open);
        return queue.enter(search)
                .handleAsync(
                        (entered, error) -> error != null && remove(open)
                                ? Reply.refuse(RoomRefusal.UNAVAILABLE, "The queue cannot be reached now")
                                : Reply.done(),
                        loop);
    }

    void cancel(Session session, int clientId) {
        withdrawIf(session, open -> open.clientId == clientId);
    }

    void forget(Session session) {
        withdrawIf(session, open -> true);
    }

    private void withdrawIf(Session session, Predicate<Open> meant) {
        loop.execute(() -> {
            Open open = bySession.get(session);
            if (open != null && meant.test(open)) {
                remove(open);
                queue.withdraw(open.search);
            }
        });
    }

    private boolean remove(Open open) {
        byId.remove(open.search.id());
        return bySession.remove(open.session, open);
    }

    private void end(Open open, Refusal why) {
        remove(open);
        queue.withdraw(open.search);
        open.session.send(new Matching.Ended(open.clientId, why));
    }

    private void onFound(Search search, String seatKey) {
        Open open = byId.get(search.id());
        if (open != null && remove(open)) {
            open.session.send(new Matching.Found(open.clientId, seatKey));
        }
    }

    private void tick() {
        Set<Matches.Pool> pools = new LinkedHashSet<>();
        for (Open open : List.copyOf(byId.values())) {
            if (server.rooms().memberOf(open.session) != null
                    || !Objects.equals(open.session.identity(), open.search.identity())) {
                end(open, OVERTAKEN);
            } else if (waitedMillis(open) >= open.pool.mode().timeout.toMillis()) {
                end(open, NO_MATCH);
            } else {
                pools.add(open.pool);
            }
        }
        pools.forEach(matches::form);
        matches.collect();
    }

    private void renew() {
        List<Waiting> all = byId.values().stream()
                .map(open -> new Waiting(open.search, waitedMillis(open)))
                .toList();
        for (int from = 0; from < all.size(); from += RENEWAL_BATCH) {
            queue.renew(all.subList(from, Math.min(all.size(), from + RENEWAL_BATCH)))
                    .thenAcceptAsync(
                            replaced -> replaced.stream()
                                    .map(byId::get)
                                    .filter(Objects::nonNull)
                                    .forEach(open -> end(open, OVERTAKEN)),
                            loop);
        }
    }

    private long waitedMillis(Open open) {
        return (loop.nowNanos() - open.since) / 1_000_000;
    }
}
