package dev.tickwire.bench.features;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/** Counts the arrivals of one batch after another. */
final class Countdown {

    private final AtomicInteger left = new AtomicInteger();
    private volatile CompletableFuture<Void> done = new CompletableFuture<>();

    /** Completes when this many have arrived. */
    CompletableFuture<Void> expect(int arrivals) {
        done = new CompletableFuture<>();
        left.set(arrivals);
        return done;
    }

    /** Returns how many are still to come. */
    int arrive() {
        CompletableFuture<Void> batch = done;
        int rest = left.decrementAndGet();
        if (rest == 0) {
            batch.complete(null);
        }
        return rest;
    }

    /** The same for a message, which fails the batch unless it is the one expected. */
    int arrive(Object message, Object expected) {
        if (!expected.equals(message)) {
            done.completeExceptionally(new IllegalStateException("A message changed on its way"));
        }
        return arrive();
    }
}
