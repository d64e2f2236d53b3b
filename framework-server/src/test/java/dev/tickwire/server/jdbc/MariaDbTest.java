package dev.tickwire.server.jdbc;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.testing.MariaDb;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With {@code -Dmysqld=PATH} this runs on MySQL. */
class MariaDbTest extends StorageContract {
    private static MariaDb server;

    @BeforeAll
    static void startServer(@TempDir Path serverFolder) throws Exception {
        server = new MariaDb(serverFolder);
    }

    @AfterAll
    static void stopServer() {
        if (server != null) {
            server.close();
        }
    }

    @Override
    String newUrl() throws SQLException {
        return server.newDatabase().replace("jdbc:mariadb:", "jdbc:mysql:");
    }

    @Override
    AutoCloseable outage() {
        server.kill();
        return server::start;
    }

    @Test
    void aFailureToOpenIsOneLineWithoutThePassword() {
        for (String wrong : List.of(url + "&password=hunter2", "jdbc:mysql:/127.0.0.1/x?password=hunter2")) {
            assertThatThrownBy(() -> builder().url(wrong).open())
                    .hasMessageStartingWith("Cannot open the database: ")
                    .hasMessageNotContainingAny("hunter2", "\n")
                    .rootCause()
                    .hasMessageNotContaining("hunter2");
        }
    }
}
