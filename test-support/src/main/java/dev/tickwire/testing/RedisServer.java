package dev.tickwire.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A Redis of the test's own, on a free loopback port. It stores nothing on disk, so it always starts empty. */
public final class RedisServer implements AutoCloseable {
    private final Path program = Programs.require("redis-server");
    private final Path log;
    private final int port;
    private @Nullable Process process;

    public RedisServer(Path folder) throws IOException {
        log = Files.createTempFile(folder, "redis", ".txt");
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        start();
    }

    public String url() {
        return "redis://127.0.0.1:" + port;
    }

    /** Also after {@link #kill}, on the same port. */
    public void start() throws IOException {
        Process started = new ProcessBuilder(
                        program.toString(), "--bind", "127.0.0.1", "--port", Integer.toString(port), "--save", "")
                .directory(log.toAbsolutePath().resolveSibling(".").toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        process = started;
        await().atMost(JavaProcess.PATIENCE)
                .failFast(() -> assertThat(started.isAlive())
                        .as(() -> JavaProcess.read(log))
                        .isTrue())
                .until(() -> JavaProcess.read(log).contains("Ready to accept connections"));
    }

    /** Ends the server as a crash would. */
    public void kill() {
        if (process != null) {
            process.destroyForcibly().onExit().join();
        }
    }

    @Override
    public void close() {
        kill();
    }
}
