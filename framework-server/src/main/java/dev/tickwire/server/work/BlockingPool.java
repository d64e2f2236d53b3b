package dev.tickwire.server.work;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.tickwire.core.message.Reply;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Threads for work that a handler must not do on its loop, such as calling a web service. Work past the pool's capacity
 * is refused at once with {@link ServiceRefusal#BUSY}.
 *
 * <pre>{@code
 * .onRequest(Redeem.class, (session, redeem) ->
 *         Reply.later(pool.submit(session.executor(), () -> Reply.reply(shop.redeem(redeem.code())))))
 * }</pre>
 */
public final class BlockingPool implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(BlockingPool.class);
    private static final Duration LONGEST_CLOSE = Duration.ofSeconds(10);

    private final Executor threads;
    private final int capacity;
    private final Semaphore places;
    /** The end of the last work under each key. */
    private final Map<Object, CompletableFuture<Void>> lastInLine = new ConcurrentHashMap<>();

    private final AtomicBoolean closed = new AtomicBoolean();

    private BlockingPool(Executor threads, int capacity) {
        this.threads = threads;
        this.capacity = capacity;
        this.places = new Semaphore(capacity);
    }

    /** {@code capacity} counts the work that runs and the work that waits. */
    public static BlockingPool of(String name, int threads, int capacity) {
        if (threads < 1 || capacity < threads) {
            throw new IllegalArgumentException(
                    "threads %d must be at least 1, and at most capacity %d".formatted(threads, capacity));
        }
        return new BlockingPool(Executors.newFixedThreadPool(threads, new DefaultThreadFactory(name, true)), capacity);
    }

    /** Does the work on the caller's thread. For tests in virtual time, which does not wait for other threads. */
    public static BlockingPool inline() {
        return new BlockingPool(Runnable::run, Integer.MAX_VALUE);
    }

    /**
     * Runs the work, and completes the future on {@code home}: a room, {@code session.executor()} or {@code
     * server.loop()}. If the work throws, the future completes exceptionally.
     */
    public <R> CompletableFuture<Reply<R>> submit(Executor home, Callable<Reply<R>> work) {
        return submitInOrder(new Object(), home, work);
    }

    /** Like {@link #submit}, but the work starts only when all earlier work with an equal key has ended. */
    public <R> CompletableFuture<Reply<R>> submitInOrder(Object key, Executor home, Callable<Reply<R>> work) {
        if (closed.get() || !places.tryAcquire()) {
            return completedFuture(Reply.refuse(ServiceRefusal.BUSY, "The server is busy; try again in a moment"));
        }
        CompletableFuture<Reply<R>> result = new CompletableFuture<>();
        CompletableFuture<Void> ended = new CompletableFuture<>();
        CompletableFuture<Void> before = lastInLine.put(key, ended);
        Runnable task = () -> {
            try {
                home.execute(attempt(work, result));
            } finally {
                lastInLine.remove(key, ended);
                ended.complete(null);
            }
        };
        (before == null ? completedFuture(null) : before).thenRunAsync(task, threads);
        return result;
    }

    /** Returns what hands the outcome over. */
    private <R> Runnable attempt(Callable<Reply<R>> work, CompletableFuture<Reply<R>> result) {
        try {
            Reply<R> reply = work.call();
            return () -> result.complete(reply);
        } catch (Throwable e) {
            return () -> result.completeExceptionally(e);
        } finally {
            places.release();
        }
    }

    /** How much work is running or waiting. */
    public int pending() {
        return capacity - places.availablePermits();
    }

    /** Takes no more work, and gives what it has taken ten seconds to end. */
    @Override
    public void close() {
        if (closed.getAndSet(true) || !(threads instanceof ExecutorService service)) {
            return;
        }
        try {
            if (places.tryAcquire(capacity, LONGEST_CLOSE.toSeconds(), TimeUnit.SECONDS)) {
                places.release(capacity);
            } else {
                LOG.warn("Stopping with {} pieces of blocking work unfinished", pending());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        service.shutdownNow();
    }
}
