package dev.tickwire.server.jdbc;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import org.flywaydb.core.Flyway;
import org.jspecify.annotations.Nullable;

/** Brings a database's tables up to date, one server at a time. */
record Schema(String url, Dialect dialect, Path folder, Duration lockWait) {
    void migrate(@Nullable String gameMigrations) throws SQLException {
        Connection lock = lock();
        try (lock) {
            apply("tw_schema", "dev/tickwire/server/jdbc/{dialect}");
            if (gameMigrations != null) {
                apply("game_schema", gameMigrations);
            }
        }
    }

    /** Held until the connection closes. Flyway's own misses the making of its history table, and SQLite. */
    Connection lock() throws SQLException {
        Connection connection = DriverManager.getConnection(dialect.schemaLockUrl(url, folder));
        try (Statement sql = connection.createStatement()) {
            if (!dialect.lockSchema(sql, lockWait)) {
                throw new SQLException("Another server is still migrating it after " + lockWait.toSeconds() + " s");
            }
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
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
