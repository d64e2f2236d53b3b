package dev.tickwire.server.redis;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.tickwire.server.account.Presence;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/**
 * One live session per player across nodes. Redis maps each player to a claim's token, which names the node. A newer
 * claim tells that node to evict, and waits for its word.
 */
final class RedisPresence implements Presence {
    private static final int RESTORE_BATCH = 500;

    private record Claim(String playerId, Holder holder) {}

    private final Store store;
    private final AtomicLong serial = new AtomicLong();
    private final Map<Claim, String> tokens = new ConcurrentHashMap<>();
    private final Map<String, Claim> claims = new ConcurrentHashMap<>();
    /** The tokens that Redis has taken. */
    private final Set<String> granted = ConcurrentHashMap.newKeySet();
    /** By the token of a claim that waits for another node. */
    private final Map<String, CompletableFuture<Void>> evictions = new ConcurrentHashMap<>();

    RedisPresence(Store store) {
        this.store = store;
        store.onNotice(this::onNotice);
    }

    @Override
    public CompletableFuture<Void> claim(String playerId, Holder holder) {
        String token = store.node + "/" + serial.incrementAndGet();
        Claim claim = new Claim(playerId, holder);
        tokens.put(claim, token);
        claims.put(token, claim);
        CompletableFuture<Void> evicted = new CompletableFuture<>();
        evictions.put(token, evicted);
        return store.call("claim", playerId, token)
                .thenCompose(told -> {
                    granted.add(token);
                    if (!claims.containsKey(token)) {
                        granted.remove(token);
                    }
                    // A node that does not answer has lost Redis or is stalled, and evicts when it recovers.
                    return told.isEmpty()
                            ? completedFuture(null)
                            : evicted.completeOnTimeout(null, Store.TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
                })
                .whenComplete((done, error) -> evictions.remove(token));
    }

    @Override
    public synchronized void release(String playerId, Holder holder) {
        String token = tokens.remove(new Claim(playerId, holder));
        if (token != null) {
            claims.remove(token);
            granted.remove(token);
            store.tell("release", playerId, token);
        }
    }

    /** Either "evict OLD NEW" or "evicted NEW". */
    private void onNotice(String notice) {
        List<String> words = List.of(notice.split(" "));
        if (words.get(0).equals("evict")) {
            evict(words.get(1)).thenRun(() -> store.tell("evicted", words.get(2)));
        } else {
            Optional.ofNullable(evictions.get(words.get(1))).ifPresent(waiting -> waiting.complete(null));
        }
    }

    private CompletableFuture<Void> evict(String token) {
        Claim claim = claims.get(token);
        return claim == null ? completedFuture(null) : claim.holder.evict();
    }

    /** Tells Redis again who is here. Whoever has logged in elsewhere meanwhile is evicted here. */
    void restore() {
        restore(List.copyOf(granted).iterator());
    }

    /** One at a time with {@link #release}, or a claim could be put back just after it was released. */
    private synchronized void restore(Iterator<String> rest) {
        List<String> pairs = new ArrayList<>();
        while (rest.hasNext() && pairs.size() < 2 * RESTORE_BATCH) {
            String token = rest.next();
            Optional.ofNullable(claims.get(token)).ifPresent(claim -> pairs.addAll(List.of(claim.playerId, token)));
        }
        if (!pairs.isEmpty()) {
            store.call("restore", pairs).thenAccept(lost -> {
                lost.forEach(this::evict);
                restore(rest);
            });
        }
    }
}
