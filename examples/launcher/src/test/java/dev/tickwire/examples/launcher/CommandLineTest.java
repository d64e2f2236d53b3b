package dev.tickwire.examples.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.examples.common.Bot;
import dev.tickwire.examples.common.Game;
import dev.tickwire.examples.common.Host;
import dev.tickwire.examples.common.Match;
import dev.tickwire.examples.common.Screen;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.testing.JavaProcess;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.Command;

class CommandLineTest {
    @ParameterizedTest
    @ValueSource(strings = {"tcp", "tls", "ws", "quic"})
    void aMatchSurvivesLagLossAndCuts(String transport) {
        Run run = Run.play(
                ("chat match --players 3 --lines 40 --lag 20 --loss 1 --cuts 3 --json --transport " + transport)
                        .split(" "));

        assertThat(run.status()).as(run.err()).isZero();
        JsonObject json = run.json();
        assertThat(json.get("lines").getAsInt()).isEqualTo(120);
        assertThat(json.get("cuts").getAsInt()).isBetween(1, 3);
        assertThat(json.get("resumes").getAsInt()).isEqualTo(json.get("cuts").getAsInt());
        assertThat(json.getAsJsonArray("scores")).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--players 1 --lag 2000", "--players 100"})
    void aMatchIsPlayedAtTheLimitOfAFlag(String flags) {
        Run run = Run.play(("chat match --lines 1 " + flags).split(" "));

        assertThat(run.status()).as(run.err()).isZero();
    }

    @Test
    void everyCommandHasHelp() {
        commands(Main.commandLine(Main.installedGames())).forEach(command -> {
            String name = command.getCommandSpec().qualifiedName();
            Run run = Run.play((name + " --help").substring("play ".length()).split(" "));
            assertThat(run.status()).as(name).isZero();
            assertThat(run.out()).contains("Usage: " + name);
        });
    }

    private static Stream<CommandLine> commands(CommandLine command) {
        return Stream.concat(
                Stream.of(command), command.getSubcommands().values().stream().flatMap(CommandLineTest::commands));
    }

    @ParameterizedTest
    @CsvSource({
        "chess, chess",
        "chat mach, match",
        "chat join, ADDRESS",
        "chat join localhost, tcp://localhost:7777",
        "chat server --listen tcp://localhost, port",
        "chat server --listen gopher://localhost:0, gopher",
        "chat server --key key.pem, --cert",
        "chat server --allow-origin example, example",
        "chat match --players 0, --players",
        "chat match --players 101, holds 100",
        "chat match --lag -1, --lag",
        "chat match --lag 2001, from 0 to 2000",
        "chat match --players 10001, from 1 to 10000",
        "chat match --lines 1001, from 1 to 1000",
        "chat match --cuts -1, --cuts",
        "chat match --loss NaN, --loss",
        "chat server --drain -1, --drain",
        "chat server --page-port 65536, --page-port",
        "chat load tcp://localhost:1 --rate 0, --rate",
        "soak --minutes 0, --minutes",
        "chat match --loss 100, --loss",
        "chat match --transport pigeon, pigeon",
        "chat --lag 5 match, after"
    })
    void badUsageIsOneLineAndStatusTwo(String args, String cause) {
        assertOneLine(Run.play(args.split(" ")), 2, cause);
    }

    @Test
    void aBusyPortIsOneLineAndStatusOne() throws IOException {
        try (ServerSocket busy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String address = "tcp://localhost:" + busy.getLocalPort();
            assertOneLine(Run.play("chat", "server", "--listen", address), 1, address);
        }
    }

    @Test
    void aMissingCertificateIsOneLineAndStatusOne() {
        assertOneLine(Run.play("chat", "server", "--listen", "tls://localhost:0", "--cert", "none.pem"), 1, "none.pem");
    }

    @Test
    void joiningWhereNobodyListensIsOneLineAndStatusOne() throws IOException {
        try (Socket reserved = new Socket()) {
            reserved.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            String address = "tcp://localhost:" + reserved.getLocalPort();
            assertOneLine(Run.play("chat", "join", address), 1, address);
        }
    }

    private static void assertOneLine(Run run, int status, String cause) {
        assertThat(run.err().lines()).singleElement().asString().contains(cause);
        assertThat(run.status()).isEqualTo(status);
        assertThat(run.out()).isEmpty();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aServerSaysWhereItListensAndStopsCleanlyOnSigterm(@TempDir Path folder) throws IOException {
        try (JavaProcess server = JavaProcess.start(
                        folder, Main.class, "chat", "server", "--listen", "tcp://localhost:0", "line://localhost:0");
                Socket client =
                        new Socket("localhost", Integer.parseInt(server.awaitLine("listening line://localhost:")))) {
            client.getOutputStream().write("/join lobby Ann\n".getBytes(UTF_8));
            assertThat(client.getInputStream().readNBytes(12)).asString().isEqualTo("* Here: Ann\n");

            assertThat(server.terminate()).isZero();
            assertThat(client.getInputStream().readAllBytes()).asString().contains("! The server");
            assertThat(server.out().lines())
                    .hasSize(2)
                    .allMatch(line -> line.matches("listening \\w+://localhost:[1-9]\\d*"));
            assertThat(server.err()).isEmpty();
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDisplayBotsPlayInstead(@TempDir Path folder) throws IOException {
        try (JavaProcess play = JavaProcess.start(folder, Main.class, "chat")) {
            assertThat(play.awaitExit()).as(play.err()).isZero();
            assertThat(play.err()).contains("no display");
            assertThat(play.out()).contains("Bot 4");
        }
    }

    @Test
    void aGamesFaultIsPrintedAndFailsTheMatch() {
        Run run = Run.with(List.of(new Disputed()), "disputed", "match", "--json");

        assertThat(run.status()).isOne();
        assertThat(run.json().get("fault").getAsString()).isEqualTo("The checksums differ");
        assertThat(run.json().getAsJsonArray("checksums")).hasSize(2);
    }

    @Test
    void aBotThatLosesItsSessionFailsTheMatch() {
        assertOneLine(Run.with(List.of(new Disputed()), "disputed", "match", "--kick"), 1, "Go away");
    }

    @Test
    void aGameAddsItsOwnSubcommand() {
        assertThat(Run.with(List.of(new Disputed()), "disputed", "replay").status())
                .isEqualTo(7);
    }

    @Command(name = "replay")
    private static final class Replay implements Callable<Integer> {
        @Override
        public Integer call() {
            return 7;
        }
    }

    private static final class Disputed implements Game {
        @Override
        public String name() {
            return "disputed";
        }

        @Override
        public String summary() {
            return "Never ends well.";
        }

        @Override
        public Protocol protocol() {
            return Protocol.builder().build();
        }

        @Override
        public Host newHost() {
            return (server, data) -> {};
        }

        @Override
        public Screen newScreen() {
            return (client, address) -> {};
        }

        @Override
        public Match<?> newMatch() {
            return new DisputedMatch();
        }

        @Override
        public List<Object> newCommands() {
            return List.of(new Replay());
        }
    }

    private static final class DisputedMatch implements Match<Bot> {
        @CommandLine.Option(names = "--kick")
        boolean kick;

        @Override
        public void install(NetServer.Builder server, Setup setup) {
            if (kick) {
                server.onConnect(session -> session.kick("Go away"));
            }
        }

        @Override
        public Bot newBot(NetManager net, int index, Setup setup) {
            return new Bot() {
                @Override
                public void update() {}

                @Override
                public double progress() {
                    return kick ? 0 : 1;
                }
            };
        }

        @Override
        public Report report(List<Bot> bots) {
            return new Report(List.of(), Map.of("checksums", List.of("a", "b")), "The checksums differ");
        }
    }
}
