package dev.tickwire.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.awaitility.core.ConditionFactory;
import org.jspecify.annotations.Nullable;

/** An outside server of the test's own, on a free loopback port. */
public abstract class Daemon implements AutoCloseable {
    final int port;

    private final Path log;
    private @Nullable Process process;

    Daemon(Path folder) throws IOException {
        log = Files.createTempFile(folder.toAbsolutePath(), "server", ".txt");
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
    }

    /** Ends the server as a crash would. */
    public final void kill() {
        if (process != null) {
            process.destroyForcibly().onExit().join();
        }
    }

    @Override
    public final void close() {
        kill();
    }

    final Process launch(List<String> command) throws IOException {
        process = new ProcessBuilder(command)
                .directory(log.resolveSibling(".").toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        return process;
    }

    final ConditionFactory whileAlive(Process started) {
        return await().atMost(JavaProcess.PATIENCE)
                .failFast(() -> assertThat(started.isAlive()).as(this::log).isTrue());
    }

    final String log() {
        return JavaProcess.read(log);
    }
}
