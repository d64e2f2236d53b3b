package dev.tickwire.server.matchmaking;

import dev.tickwire.core.event.Clock;
import dev.tickwire.core.session.Identity;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Where searches wait, on one server or across a cluster. A player has one search, and a search is taken once. Any
 * thread may call it, no method may block, and calls take effect in the order they were made.
 */
public interface MatchQueue {
    /** A search that is not renewed for this long is dropped. One that was taken cannot return for this long. */
    Duration LEASE = Duration.ofSeconds(5);
    /** A pool is given out once in this time, so its cost does not grow with the number of nodes. */
    Duration TURN = Duration.ofMillis(200);
    /** The most searches in one turn. */
    int TURN_SIZE = 2000;

    /**
     * One player's search.
     *
     * @param node the node that has the player's session
     * @param player the identity's id, or else something unique to the session
     * @param pool equal for searches that may share a match
     */
    record Search(
            String id, String node, String player, @Nullable Identity identity, String pool, int rating) {}

    record Waiting(Search search, long waitedMillis) {}

    /**
     * A match on its way to the node that will host it, and from there, with its keys, to its players' nodes.
     *
     * @param seatKeys one for each player, or none before it is hosted
     */
    record Match(String mode, int teamSize, List<Search> players, List<String> seatKeys) {}

    static MatchQueue inMemory(Clock clock) {
        return new MemoryQueue(clock);
    }

    /** Adds a search, in place of any other of its player's. */
    CompletableFuture<Void> enter(Search search);

    /** Extends leases, and puts back what was lost. Returns the ids of those that another search has replaced. */
    CompletableFuture<List<String>> renew(List<Waiting> searches);

    CompletableFuture<Void> withdraw(Search search);

    /** A pool's searches, longest-waiting first; or none if it has just had its turn. */
    CompletableFuture<List<Waiting>> turn(String pool);

    /** Takes all of them out; or none, with false, if one no longer waits. */
    CompletableFuture<Boolean> take(List<Search> searches);

    CompletableFuture<Void> post(String node, Match match);

    /** Empties a node's post. What has lain there for a lease may be gone. */
    CompletableFuture<List<Match>> collect(String node);
}
