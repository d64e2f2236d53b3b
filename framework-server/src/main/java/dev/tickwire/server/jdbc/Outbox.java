package dev.tickwire.server.jdbc;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Reply;
import dev.tickwire.server.work.BlockingPool;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Writes that happen exactly once, whether or not the database is up now. Each is first kept in the data folder, and
 * then applied in one transaction that also records its unique id. From {@link Database#outbox}.
 */
public final class Outbox<T> {
    private static final Logger LOG = LoggerFactory.getLogger(Outbox.class);
    private static final Duration RETRY = Duration.ofSeconds(1);

    private final OutboxFiles files;
    private final Class<T> type;
    private final Protocol json;
    private final BiConsumer<Transaction, T> apply;
    private final Connections connections;
    /** One thread for the disk and one for the database, so that an outage never holds up {@link #add}. */
    private final BlockingPool pool;

    private final Queue<Path> waiting = new ConcurrentLinkedQueue<>();

    /** Ids whose files have been deleted, which the database has yet to hear. Guarded by {@link #waiting}. */
    private final List<String> deleted = new ArrayList<>();

    private final ScheduledExecutorService retries =
            Executors.newSingleThreadScheduledExecutor(new DefaultThreadFactory("tickwire-outbox-retry", true));
    private volatile CompletableFuture<?> lastAdded = completedFuture(null);
    private volatile boolean stalled;

    Outbox(Path folder, Class<T> type, BiConsumer<Transaction, T> apply, Connections connections, BlockingPool pool) {
        this.files = new OutboxFiles(folder);
        this.type = type;
        this.json = Protocol.builder().add(type).build();
        this.apply = apply;
        this.connections = connections;
        this.pool = pool;
        try {
            waiting.addAll(files.list());
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the outbox " + folder + ": " + e, e);
        }
        drain();
        retries.scheduleWithFixedDelay(this::catchUp, RETRY.toMillis(), RETRY.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Completes on {@code home} once the entry would survive a crash. Announce the result then. */
    public synchronized CompletableFuture<Reply<Done>> add(Executor home, T entry) {
        String body = json.toJson(entry);
        CompletableFuture<Reply<Done>> kept = pool.submitInOrder(files, Runnable::run, () -> {
            waiting.add(files.add(body));
            return Reply.done();
        });
        lastAdded = kept.thenCompose(done -> stalled
                        ? completedFuture(done)
                        : pool.submitInOrder(waiting, Runnable::run, this::drainUnlessStalled))
                .exceptionally(error -> Reply.done())
                // Transactions wait for this, and a backlog must not stop logins.
                .completeOnTimeout(Reply.done(), connections.longestWait().toMillis(), TimeUnit.MILLISECONDS);
        return kept.whenCompleteAsync(
                (done, error) -> {
                    if (error != null || !done.isOk()) {
                        LOG.error(
                                "A {} could not be kept: {}",
                                type.getSimpleName(),
                                error == null ? done : error.toString());
                    }
                },
                home);
    }

    /** Completes when what was added so far has been applied, has met an outage, or has had its time. */
    CompletableFuture<?> caughtUp() {
        return lastAdded;
    }

    /** How many entries are kept but not yet applied. */
    public int pending() {
        return waiting.size();
    }

    /** During an outage the retries do it, and nobody should wait for them. */
    private Reply<Done> drainUnlessStalled() {
        if (!stalled) {
            drain();
        }
        return Reply.done();
    }

    private void drain() {
        synchronized (waiting) {
            for (Path entry = waiting.peek(); entry != null && settle(entry); entry = waiting.peek()) {
                waiting.remove();
            }
        }
    }

    private void catchUp() {
        synchronized (waiting) {
            drain();
            if (!stalled && !deleted.isEmpty()) {
                retireDeleted();
            }
        }
    }

    private void retireDeleted() {
        try {
            files.sync();
            connections
                    .transact(true, tx -> {
                        AppliedIds.retire(tx, deleted, System.currentTimeMillis());
                        return Reply.done();
                    })
                    .ifOk(done -> deleted.clear());
        } catch (IOException | RuntimeException e) {
            LOG.warn("{} ids stay in tw_applied for good", deleted.size(), e);
            deleted.clear();
        }
    }

    /** Returns false if the entry must wait for the database. */
    private boolean settle(Path file) {
        try {
            T entry = json.fromJson(Files.readString(file), type);
            stalled = !connections
                    .transact(true, tx -> applyOnce(tx, OutboxFiles.idOf(file), entry))
                    .isOk();
            if (!stalled) {
                Files.delete(file);
                deleted.add(OutboxFiles.idOf(file));
            }
            return !stalled;
        } catch (IOException | RuntimeException e) {
            // One bad entry must not block those behind it.
            LOG.error("{} failed. It is kept, and tried again at the next start", file, e);
            return true;
        }
    }

    private Reply<Done> applyOnce(Transaction tx, String id, T entry) {
        if (AppliedIds.add(tx, id)) {
            apply.accept(tx, entry);
        }
        return Reply.done();
    }

    void close() {
        retries.shutdown();
        pool.close();
        if (!stalled) {
            catchUp();
        }
    }
}
