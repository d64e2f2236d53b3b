package dev.tickwire.server.jdbc;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import dev.tickwire.server.work.ServiceRefusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.SqlStatements;
import org.jdbi.v3.core.statement.StatementExceptions;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The blocking side of a {@link Database}: its connections, and transactions that run to their end. */
final class Connections implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Database.class);

    private static final Duration MIGRATION_WAIT = Duration.ofMinutes(10);
    private static final Refusal UNAVAILABLE =
            Refusal.of(ServiceRefusal.UNAVAILABLE, "The server cannot reach its database; try again later");

    private final Dialect dialect;
    private final Duration patience;
    private final HikariDataSource source;
    private final Jdbi jdbi;
    /** SQLite's own lock makes writers poll; on this one they queue. */
    private final Lock sqliteWriter = new ReentrantLock(true);

    private final AtomicBoolean down = new AtomicBoolean();
    /** While the database is down one transaction waits for it, and the rest are refused at once. */
    private final Semaphore probe = new Semaphore(1);

    @SuppressWarnings("UnusedException")
    Connections(String givenUrl, Path folder, @Nullable String gameMigrations, int size, Duration patience) {
        this.patience = patience;
        String url = givenUrl.replaceFirst("^jdbc:mysql:", "jdbc:mariadb:");
        dialect = Dialect.of(url);
        dialect.requireDriver();
        try {
            new Schema(url, dialect, folder, MIGRATION_WAIT).migrate(gameMigrations);
            source = new HikariDataSource(config(url, size));
        } catch (SQLException | RuntimeException e) {
            // Without the cause, whose messages quote the URL and so its password.
            String why = explain(e, url);
            throw new UncheckedIOException("Cannot open the database: " + why, new IOException(why));
        }
        jdbi = Jdbi.create(source);
        // Failures are logged, and bound values are players' data.
        jdbi.getConfig(StatementExceptions.class).setMessageRendering(StatementExceptions.MessageRendering.NONE);
        jdbi.getConfig(SqlStatements.class).setAttachAllStatementsForCleanup(true);
    }

    private HikariConfig config(String url, int size) {
        HikariConfig config = new HikariConfig();
        config.setPoolName("tickwire-database");
        config.setJdbcUrl(url);
        config.setMaximumPoolSize(size);
        config.setConnectionTimeout(patience.toMillis());
        config.setValidationTimeout(patience.toMillis() / 2);
        dialect.connectionProperties(patience).forEach(config::addDataSourceProperty);
        if (dialect == Dialect.MYSQL) {
            // A read after a lock then sees what the lock's last holder committed.
            config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        }
        return config;
    }

    private static String explain(Throwable error, String url) {
        Throwable cause = error;
        while (!(cause instanceof SQLException) && cause.getCause() != null) {
            cause = cause.getCause();
        }
        return String.valueOf(cause.getMessage()).replace(url, "its URL").replaceAll("\\s+", " ");
    }

    /** How long a transaction gives way to others. */
    Duration longestWait() {
        return patience.multipliedBy(2);
    }

    /** Commits if the work replies, and rolls back if it refuses or throws. An outage becomes a refusal. */
    <R> Reply<R> transact(boolean writing, Function<Transaction, Reply<R>> work) {
        boolean probing = down.get();
        if (probing && !probe.tryAcquire()) {
            return Reply.refuse(UNAVAILABLE);
        }
        try {
            Reply<R> reply = retrying(writing, work);
            if (down.getAndSet(false)) {
                LOG.warn("The database is back");
            }
            return reply;
        } catch (RuntimeException e) {
            if (!dialect.isOutage(e)) {
                throw e;
            }
            if (!down.getAndSet(true)) {
                LOG.warn("The database is unavailable: {}", explain(e, source.getJdbcUrl()));
            }
            return Reply.refuse(UNAVAILABLE);
        } finally {
            if (probing) {
                probe.release();
            }
        }
    }

    private <R> Reply<R> retrying(boolean writing, Function<Transaction, Reply<R>> work) {
        long start = System.nanoTime();
        while (true) {
            try {
                return writing && dialect == Dialect.SQLITE ? alone(work) : once(writing, work);
            } catch (RuntimeException e) {
                if (!dialect.isConflict(e)
                        || System.nanoTime() - start > longestWait().toNanos()) {
                    throw e;
                }
                // At random, or the rivals would meet again.
                LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(10_000_000));
            }
        }
    }

    private <R> Reply<R> alone(Function<Transaction, Reply<R>> work) {
        sqliteWriter.lock();
        try {
            return once(true, work);
        } finally {
            sqliteWriter.unlock();
        }
    }

    private <R> Reply<R> once(boolean writing, Function<Transaction, Reply<R>> work) {
        return jdbi.inTransaction(handle -> {
            Reply<R> reply = work.apply(new Transaction(handle, dialect, writing));
            if (!reply.isOk()) {
                handle.rollback();
            }
            return reply;
        });
    }

    @Override
    public void close() {
        source.close();
    }
}
