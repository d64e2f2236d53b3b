package dev.tickwire.server.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class SqliteTest extends StorageContract {
    @Override
    String newUrl() {
        return null;
    }

    /** Another program holds the file. */
    @Override
    AutoCloseable outage() throws SQLException {
        Connection rival = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("tickwire.db"));
        try (Statement statement = rival.createStatement()) {
            statement.execute("BEGIN EXCLUSIVE");
        }
        return rival;
    }

    @Test
    void theDataFolderMayHaveAnyName() {
        Path odd = folder.resolve("my games?mode=memory #1 %20");
        Database.open(odd).close();
        assertThat(odd.resolve("tickwire.db")).exists();
    }

    @Test
    void anotherKindOfUrlIsRefusedByName() {
        assertThatThrownBy(
                        () -> builder().url("postgres://me:hunter2@localhost").open())
                .hasMessageContaining("jdbc:mysql:")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void anOutboxThatHangsHoldsReadsUpOnlyForATime() {
        reopenImpatient();
        CompletableFuture<Void> gate = new CompletableFuture<>();
        database.outbox("stuck", Prize.class, (tx, prize) -> gate.join()).add(HERE, new Prize("ada", 7));
        try {
            assertThat(gold("ada")).isEqualTo(100);
        } finally {
            gate.complete(null);
        }
    }
}
