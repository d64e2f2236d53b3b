package dev.tickwire.server.account;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps each player to one live session. The default knows one server, or spans its cluster. */
public interface Presence {
    /** A session, as far as presence is concerned. */
    interface Holder {
        /** Tells the session why it must go, and closes it. Completes when it has closed and left its room. */
        CompletableFuture<Void> evict();
    }

    /** Makes this the player's one holder. Completes, on any thread, when the one before has been evicted. */
    CompletableFuture<Void> claim(String playerId, Holder holder);

    /** Does nothing unless this is still the player's holder. */
    void release(String playerId, Holder holder);

    static Presence inMemory() {
        Map<String, Holder> holders = new ConcurrentHashMap<>();
        return new Presence() {
            @Override
            public CompletableFuture<Void> claim(String playerId, Holder holder) {
                Holder before = holders.put(playerId, holder);
                return before == null ? completedFuture(null) : before.evict();
            }

            @Override
            public void release(String playerId, Holder holder) {
                holders.remove(playerId, holder);
            }
        };
    }
}
