package dev.tickwire.server.jdbc;

import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.Identity;
import dev.tickwire.core.session.Session;
import dev.tickwire.server.work.BlockingPool;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where a server keeps what must outlast it: SQLite in the data folder, or MySQL or MariaDB by URL. Transactions run on
 * a bounded pool, and their futures complete on the caller's loop. Each sees what was added to an {@link Outbox} before it
 * was asked for.
 *
 * <pre>{@code
 * .onRequest(Buy.class, (session, buy) -> Reply.later(database.write(session, tx -> {
 *     Purse purse = tx.update(PURSE, Accounts.player(session).id(), old -> old.minus(buy.price()));
 *     return purse.gold() < 0 ? Reply.refuse("You cannot afford it") : Reply.reply(purse);
 * })))
 * }</pre>
 */
public final class Database implements AutoCloseable {
    private static final int THREADS = 8;
    private static final int CAPACITY = 10_000;

    private final Path folder;
    private final Connections connections;
    private final BlockingPool pool;
    private final boolean inline;
    private final Map<String, Outbox<?>> outboxes = new ConcurrentHashMap<>();

    private Database(Builder builder) {
        this.folder = builder.folder;
        this.inline = builder.inline;
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot make the data folder " + folder + ": " + e, e);
        }
        // As a URI, so that no character of the folder's name is taken for an option.
        String url = Objects.requireNonNullElse(
                builder.url, "jdbc:sqlite:" + folder.resolve("tickwire.db").toUri());
        // The spare connections serve the outboxes.
        this.connections = new Connections(url, folder, builder.migrations, THREADS + 2, builder.patience);
        this.pool = newPool("tickwire-database", THREADS);
    }

    /** SQLite in this folder. */
    public static Database open(Path dataFolder) {
        return builder(dataFolder).open();
    }

    /** The folder holds the outboxes, and SQLite's file unless a URL is given. */
    public static Builder builder(Path dataFolder) {
        return new Builder(dataFolder);
    }

    /**
     * Runs the work in one transaction, which commits if it replies and rolls back if it refuses or throws. The future
     * completes after the commit. Transactions of one session's player run in the order in which they were asked for.
     *
     * <p>After a deadlock the work runs again, so it must change nothing but the database.
     */
    public <R> CompletableFuture<Reply<R>> write(Session session, Function<Transaction, Reply<R>> work) {
        return pool.submitInOrder(lineOf(session), session.executor(), transaction(true, work));
    }

    /** The same for a room or another executor, in no set order. */
    public <R> CompletableFuture<Reply<R>> write(Executor home, Function<Transaction, Reply<R>> work) {
        return pool.submit(home, transaction(true, work));
    }

    /** Reads what has been committed, locking nothing. It sees the writes that this session asked for before. */
    public <R> CompletableFuture<Reply<R>> read(Session session, Function<Transaction, Reply<R>> work) {
        return pool.submitInOrder(lineOf(session), session.executor(), transaction(false, work));
    }

    /** The same for a room or another executor, in no set order. */
    public <R> CompletableFuture<Reply<R>> read(Executor home, Function<Transaction, Reply<R>> work) {
        return pool.submit(home, transaction(false, work));
    }

    private <R> Callable<Reply<R>> transaction(boolean writing, Function<Transaction, Reply<R>> work) {
        List<CompletableFuture<?>> earlier = outboxes.values().stream()
                .<CompletableFuture<?>>map(Outbox::caughtUp)
                .toList();
        return () -> {
            earlier.forEach(CompletableFuture::join);
            return connections.transact(writing, work);
        };
    }

    private static Object lineOf(Session session) {
        Identity player = session.identity();
        return player == null ? session : player.id();
    }

    /**
     * Opens a queue of writes that must happen exactly once even if the database is down, such as match results. What
     * an earlier run left in it is applied now.
     *
     * @param name lower-case letters, digits and dashes
     * @param type a record or a protobuf message
     */
    public synchronized <T> Outbox<T> outbox(String name, Class<T> type, BiConsumer<Transaction, T> apply) {
        if (!name.matches("[a-z0-9-]+") || outboxes.containsKey(name)) {
            throw new IllegalArgumentException(
                    "The outbox name " + name + " is taken, or is not made of a to z, digits and dashes");
        }
        Outbox<T> outbox = new Outbox<>(
                folder.resolve("outbox").resolve(name), type, apply, connections, newPool("tickwire-outbox", 2));
        outboxes.put(name, outbox);
        return outbox;
    }

    private BlockingPool newPool(String name, int threads) {
        return inline ? BlockingPool.inline() : BlockingPool.of(name, threads, CAPACITY);
    }

    /** Lets the writes that were asked for finish. Close the server first. */
    @Override
    public synchronized void close() {
        pool.close();
        outboxes.values().forEach(Outbox::close);
        outboxes.clear();
        connections.close();
    }

    /** The settings of a database. */
    public static final class Builder {
        private final Path folder;
        private @Nullable String url;
        private @Nullable String migrations;
        private Duration patience = Duration.ofSeconds(2);
        private boolean inline;

        private Builder(Path folder) {
            this.folder = folder;
        }

        /** As in {@code jdbc:mysql://host/game?user=u&password=p}. Null means SQLite in the data folder. */
        public Builder url(@Nullable String jdbcUrl) {
            this.url = jdbcUrl;
            return this;
        }

        /**
         * The class-path folder of the game's own Flyway migrations. In it, <code>{dialect}</code> stands for {@code
         * sqlite} or {@code mysql}.
         */
        public Builder migrations(String resourceFolder) {
            this.migrations = resourceFolder;
            return this;
        }

        /** Does all work on the caller's thread. For tests in virtual time, which does not wait for other threads. */
        public Builder inline() {
            this.inline = true;
            return this;
        }

        /** How long to wait for a connection or a lock. Rivals and outboxes get twice as long. */
        Builder patience(Duration time) {
            this.patience = time;
            return this;
        }

        /** Connects and migrates, or throws {@link UncheckedIOException} with a message of one line. */
        public Database open() {
            return new Database(this);
        }
    }
}
