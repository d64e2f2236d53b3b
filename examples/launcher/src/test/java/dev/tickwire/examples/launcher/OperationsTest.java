package dev.tickwire.examples.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.tickwire.examples.common.Game;
import dev.tickwire.net.NetServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

class OperationsTest {
    @TempDir
    Path data;

    static List<Game> games() {
        return Main.installedGames();
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyGameCanBeLoaded(Game game) {
        NetServer.Builder builder = NetServer.builder(game.protocol()).listen("tcp://localhost:0");
        game.newHost().install(builder, data);
        try (NetServer server = builder.start()) {
            Run run = Run.play(game.name(), "load", server.address(), "--players=2", "--seconds=3", "--json");

            assertThat(run.status()).as(run.err()).isZero();
            assertThat(run.err()).contains("online");
            JsonObject json = run.json();
            assertThat(json.get("sessions").getAsInt()).isEqualTo(2);
            assertThat(json.get("refusals").getAsInt()).isZero();
            assertThat(json.getAsJsonObject("latencyMs").get("p99").getAsDouble())
                    .isPositive();
        }
    }

    @Test
    void flagsComeFromTheEnvironmentUnlessTheyAreGiven() {
        Map<String, String> environment = Map.of(
                "TICKWIRE_LISTEN", "tcp://localhost:1 ws://localhost:2",
                "TICKWIRE_ADMIN_TOKEN", "a$$b${user.home} =c\r",
                "TICKWIRE_DRAIN", "7",
                "TICKWIRE_DATA", "",
                "TICKWIRE_REPLAYS", "true");

        CommandLine.ParseResult parsed = Main.commandLine(games(), environment)
                .parseArgs("snake", "server", "--drain", "9")
                .subcommand()
                .subcommand();

        ServerCommand server = (ServerCommand) parsed.commandSpec().userObject();
        assertThat(server.serving.listen)
                .map(Object::toString)
                .containsExactly("tcp://localhost:1", "ws://localhost:2");
        assertThat(server.serving.admin.token).isEqualTo("a$$b${user.home} =c");
        assertThat(server.serving.data).hasToString("data");
        assertThat(server.drainSeconds).isEqualTo(9);
        assertThat(parsed.matchedOptionValue("--replays", false)).isTrue();
    }

    @Test
    void whatCannotBeOpenedOrReachedGetsOneLine() throws IOException {
        String port;
        try (ServerSocket busy = new ServerSocket(0, 1, InetAddress.getByName("localhost"))) {
            port = "localhost:" + busy.getLocalPort();
            assertOneLine(1, port, "chat", "server", "--listen=tcp://localhost:0", "--admin=" + port);
        }
        assertOneLine(1, port, "chat", "load", "tcp://" + port);
        assertOneLine(
                1, "database", "tank", "server", "--data=" + data, "--db=jdbc:mysql://" + port + "/t?password=hush");
        assertOneLine(2, "jdbc:", "tank", "server", "--data=" + data, "--db=mysql://me:hush@" + port);
        assertOneLine(2, "HOST:PORT", "chat", "server", "--admin=9100");
    }

    private static void assertOneLine(int status, String naming, String... args) {
        Run run = Run.play(args);
        assertThat(run.err().lines())
                .singleElement()
                .asString()
                .contains(naming)
                .doesNotContain("hush");
        assertThat(run.status()).as(run.err()).isEqualTo(status);
    }
}
