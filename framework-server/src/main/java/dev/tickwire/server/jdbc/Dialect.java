package dev.tickwire.server.jdbc;

import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** What differs between the databases. */
enum Dialect {
    SQLITE("org.sqlite.JDBC", "org.xerial:sqlite-jdbc"),
    /** MariaDB too. Its driver serves both. */
    MYSQL("org.mariadb.jdbc.Driver", "org.mariadb.jdbc:mariadb-java-client");

    private static final int SQLITE_BUSY = 5;
    private static final Set<Integer> SQLITE_OUTAGES = Set.of(SQLITE_BUSY, 8, 10, 13, 14);
    private static final int MYSQL_DEADLOCK = 1213;
    /** Shutting down, disk full, lock time-out, read-only (two), interrupted, connection killed. */
    private static final Set<Integer> MYSQL_OUTAGES = Set.of(MYSQL_DEADLOCK, 1053, 1114, 1205, 1290, 1836, 1317, 1927);

    private final String driver;
    private final String artifact;

    Dialect(String driver, String artifact) {
        this.driver = driver;
        this.artifact = artifact;
    }

    static Dialect of(String url) {
        if (url.startsWith("jdbc:sqlite:")) {
            return SQLITE;
        } else if (url.startsWith("jdbc:mariadb:")) {
            return MYSQL;
        }
        throw new IllegalArgumentException("A database URL starts with jdbc:sqlite:, jdbc:mysql: or jdbc:mariadb:");
    }

    void requireDriver() {
        try {
            Class.forName(driver);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("This database needs the dependency " + artifact, e);
        }
    }

    String folder() {
        return name().toLowerCase(Locale.ROOT);
    }

    Map<String, String> connectionProperties(Duration patience) {
        String millis = Long.toString(patience.toMillis());
        return this == SQLITE
                ? Map.of("journal_mode", "WAL", "synchronous", "FULL", "foreign_keys", "true", "busy_timeout", millis)
                : Map.of("connectTimeout", millis, "socketTimeout", "10000");
    }

    /** A lock on SQLite's own file would keep Flyway out too. */
    String schemaLockUrl(String url, Path folder) {
        return this == SQLITE ? "jdbc:sqlite:" + folder.resolve("schema.lock").toUri() : url;
    }

    /** False if another connection held the lock for the whole wait. */
    boolean lockSchema(Statement sql, Duration wait) throws SQLException {
        if (this == MYSQL) {
            String name = "LEFT(CONCAT_WS('.', 'tickwire', DATABASE()), 64)";
            try (ResultSet taken = sql.executeQuery("SELECT GET_LOCK(" + name + ", " + wait.toSeconds() + ")")) {
                return taken.next() && taken.getBoolean(1);
            }
        }
        sql.execute("PRAGMA busy_timeout = " + wait.toMillis());
        try {
            sql.executeUpdate("BEGIN EXCLUSIVE");
            return true;
        } catch (SQLException e) {
            if (isConflict(e)) {
                return false;
            }
            throw e;
        }
    }

    /** Ends a {@code SELECT} that locks its rows. SQLite has one writer at a time, and needs no such locks. */
    String forUpdate() {
        return this == SQLITE ? "" : " FOR UPDATE";
    }

    /** Ends an {@code INSERT} that changes the row if it is there already. */
    String orUpdate(String assignments) {
        return (this == SQLITE ? " ON CONFLICT DO UPDATE SET " : " ON DUPLICATE KEY UPDATE ") + assignments;
    }

    /** Whether the transaction lost to another, was rolled back, and may simply run again. */
    boolean isConflict(Throwable error) {
        return anyCause(error, cause -> cause.getErrorCode() == (this == SQLITE ? SQLITE_BUSY : MYSQL_DEADLOCK));
    }

    /** Whether the fault lies with the database and may pass, as opposed to lying in the statement. */
    boolean isOutage(Throwable error) {
        return anyCause(
                error,
                cause -> cause instanceof SQLTransientConnectionException
                        || String.valueOf(cause.getSQLState()).startsWith("08")
                        || (this == SQLITE ? SQLITE_OUTAGES : MYSQL_OUTAGES).contains(cause.getErrorCode()));
    }

    private static boolean anyCause(Throwable error, Predicate<SQLException> test) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException sql && test.test(sql)) {
                return true;
            }
        }
        return false;
    }
}
