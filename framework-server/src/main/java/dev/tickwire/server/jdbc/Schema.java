package dev.tickwire.server.jdbc;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.flywaydb.core.Flyway;
import org.jspecify.annotations.Nullable;

/** Brings a database's tables up to date, one server at a time. */
record Schema(String url, Dialect dialect, Path folder) {
    private static final int LOCK_WAIT_SECONDS = 600;

    /** Flyway's own lock does not cover making its history table, and on SQLite it has none. Ours ends with its connection. */
    void migrate(@Nullable String gameMigrations) throws SQLException {
        boolean sqlite = dialect == Dialect.SQLITE;
        // A lock on SQLite's own file would keep Flyway out too.
        String lockUrl = sqlite ? "jdbc:sqlite:" + folder.resolve("schema.lock").toUri() : url;
        try (Connection lock = DriverManager.getConnection(lockUrl);
                Statement sql = lock.createStatement()) {
            if (sqlite) {
                sql.execute("PRAGMA busy_timeout = " + LOCK_WAIT_SECONDS * 1000);
                sql.executeUpdate("BEGIN EXCLUSIVE");
            } else {
                sql.execute("DO GET_LOCK(LEFT(CONCAT_WS('.', 'tickwire', DATABASE()), 64), " + LOCK_WAIT_SECONDS + ")");
            }
            apply("tw_schema", "dev/tickwire/server/jdbc/{dialect}");
            if (gameMigrations != null) {
                apply("game_schema", gameMigrations);
            }
        }
    }

    private void apply(String historyTable, String location) {
        Flyway.configure()
                // Left to choose, it writes to the console whenever SLF4J has no provider.
                .loggers("slf4j")
                .dataSource(url, null, null)
                .table(historyTable)
                .locations("classpath:" + location.replace("{dialect}", dialect.folder()))
                .failOnMissingLocations(true)
                .validateMigrationNaming(true)
                // Tickwire's tables and the game's share a schema, so each may find the other's there.
                .baselineOnMigrate(true)
                .baselineVersion("0")
                .load()
                .migrate();
    }
}
