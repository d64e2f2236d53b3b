package dev.tickwire.testing;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * MariaDB from the PATH, or the MySQL whose {@code mysqld} the system property of that name points to. The test's
 * module brings the driver.
 */
public final class MariaDb extends Daemon {
    private final @Nullable String mysqld = System.getProperty("mysqld");
    private final Path folder;
    private int databases;

    public MariaDb(Path folder) throws IOException, InterruptedException {
        super(folder);
        this.folder = folder.toAbsolutePath();
        Process install = mysqld != null
                ? launch(mysqld, "--initialize-insecure")
                : launch(
                        Programs.require("mariadb-install-db").toString(),
                        "--skip-test-db",
                        "--auth-root-authentication-method=normal",
                        "--innodb-log-file-size=8M");
        if (install.waitFor() != 0) {
            throw new AssertionError("The database did not install:\n" + log());
        }
        start();
    }

    /** Also after {@link #kill}, with the same data and port. */
    public void start() throws IOException {
        Process started = launch(
                mysqld != null ? mysqld : Programs.require("mariadbd").toString(),
                "--bind-address=127.0.0.1",
                "--port=" + port,
                "--socket=" + folder.resolve("socket"),
                mysqld != null ? "--mysqlx=OFF" : "--innodb-log-file-size=8M");
        whileAlive(started).ignoreExceptionsInstanceOf(SQLException.class).untilAsserted(() -> execute("DO 1"));
    }

    /** Makes an empty database, whose defaults are the least helpful, and returns its JDBC URL. */
    public String newDatabase() throws SQLException {
        String name = "test" + ++databases;
        execute("CREATE DATABASE " + name + " CHARACTER SET latin1");
        return url(name);
    }

    private void execute(String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url(""));
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    private String url(String database) {
        return "jdbc:mariadb://127.0.0.1:" + port + "/" + database + "?user=root&sslMode=disable";
    }

    private Process launch(String program, String... options) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(program, "--no-defaults", "--datadir=" + folder.resolve("data")));
        if ("root".equals(System.getProperty("user.name"))) {
            command.add("--user=root");
        }
        command.addAll(List.of(options));
        return launch(command);
    }
}
