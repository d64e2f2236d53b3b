package dev.tickwire.examples.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.examples.tank.protocol.TankProtocol;
import dev.tickwire.net.NetManager;
import dev.tickwire.testing.JavaProcess;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs after {@code package}, on what it made. */
class JarsIT {
    /** This command needs the merged service files, the natives of QUIC and SQLite, and the migrations. */
    @Test
    void theExamplesJarServesFromAnyFolder(@TempDir Path temp) throws IOException {
        Path folder = Files.createDirectory(temp.resolve("my games"));
        Path jar = Files.copy(Path.of("target/tickwire-examples.jar"), folder.resolve("examples.jar"));

        try (JavaProcess server = JavaProcess.java(
                        folder, "-jar", jar.toString(), "tank", "server", "--listen", "quic://localhost:0");
                NetManager net = NetManager.builder(TankProtocol.PROTOCOL)
                        .executor(Runnable::run)
                        .build()) {
            net.connect(server.awaitLine("listening "));
            net.register("Ann", "secret").join().value();

            assertThat(net.login("Ann", "secret").join().isOk()).isTrue();
            assertThat(server.err()).doesNotContain("Exception", "ERROR", "SLF4J");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"core", "net", "lockstep", "ui", "server"})
    void eachLibraryNamesItsModule(String name) {
        String jar = "../../framework-%1$s/target/framework-%1$s-%2$s.jar"
                .formatted(name, System.getProperty("tickwire.version"));

        assertThat(ModuleFinder.of(Path.of(jar)).find("dev.tickwire." + name)).isPresent();
    }
}
