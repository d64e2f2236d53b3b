package dev.tickwire.examples.launcher;

import com.google.gson.GsonBuilder;
import dev.tickwire.examples.common.Flags;
import dev.tickwire.examples.common.Game;
import dev.tickwire.net.testkit.Load;
import dev.tickwire.net.testkit.LoadReport;
import dev.tickwire.net.testkit.LoadReport.Percentiles;
import dev.tickwire.net.transport.Address;
import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "load", description = "Bots play on a running server. Prints latency percentiles and losses.")
final class LoadCommand extends GameCommand {
    private static final double OVERLOADED_MS = 50;

    @Parameters(paramLabel = "ADDRESS", description = "What the server printed after \"listening\".")
    @Nullable
    Address address;

    @Option(names = "--players", paramLabel = "N", description = "How many bots. Default: ${DEFAULT-VALUE}.")
    int players = 100;

    @Option(names = "--seconds", paramLabel = "S", description = "How long in all. Default: ${DEFAULT-VALUE}.")
    int seconds = 30;

    @Option(names = "--rate", paramLabel = "N", description = "Bots that connect a second. Default: ${DEFAULT-VALUE}.")
    int rate = 100;

    @Mixin
    final LinkFlags link = new LinkFlags();

    @Option(names = "--json", description = "Prints one JSON object.")
    boolean json;

    LoadCommand(Game game) {
        super(game);
    }

    @Override
    public Integer call() throws IOException {
        Flags.requireAtLeast("--players", players, 1);
        Flags.requireAtLeast("--seconds", seconds, 1);
        Flags.requireAtLeast("--rate", rate, 1);
        LoadReport report = Load.of(game.protocol(), game::newLoadBot)
                .players(players)
                .connectsPerSecond(rate)
                .link(link.model())
                .onProgress(this::progress)
                .run(Objects.requireNonNull(address).toString(), Duration.ofSeconds(seconds));
        if (report.sessions() == 0) {
            throw new IOException(String.join("; ", report.problems().keySet()));
        }
        if (json) {
            out().println(new GsonBuilder().disableHtmlEscaping().create().toJson(report));
        } else {
            print(report);
        }
        report.problems().forEach((problem, times) -> note(times + " x " + problem));
        if (report.sessions() + report.failedConnects() < players) {
            note("The time was up before all bots had come; raise --seconds or --rate");
        }
        if (report.botLatenessMs().p99() > OVERLOADED_MS) {
            note("The bots ran late, which adds to the latency; spread them over more processes or machines");
        }
        if (report.inRooms() == 0) {
            note("No bot was in a room at the end, so these figures may not be those of a game");
        }
        return report.isLossless() ? CommandLine.ExitCode.OK : CommandLine.ExitCode.SOFTWARE;
    }

    private void progress(LoadReport now) {
        note(String.format(
                Locale.ROOT,
                "%3.0f/%d s  %d online, %d in rooms  p50 %.2f ms, p99 %.2f ms  %d lost",
                now.seconds(),
                seconds,
                now.online(),
                now.inRooms(),
                now.latencyMs().p50(),
                now.latencyMs().p99(),
                now.lostSessions() + now.failedConnects()));
    }

    private void print(LoadReport report) {
        row("players", "%d online, %d in rooms, after %.0f s", report.online(), report.inRooms(), report.seconds());
        row(
                "sessions",
                "%d began, %d failed to connect, %d lost, %d resumes",
                report.sessions(),
                report.failedConnects(),
                report.lostSessions(),
                report.resumes());
        row("pings", "%d sent, %d lost", report.pings(), report.lostPings());
        row(
                "traffic",
                "%.1f kB/s to the server, %.1f kB/s from it",
                report.bytesSent() / report.seconds() / 1000,
                report.bytesReceived() / report.seconds() / 1000);
        row("latency", report.latencyMs());
        row("bot lateness", report.botLatenessMs());
    }

    private void row(String name, Percentiles ms) {
        row(
                name,
                "p50 %.2f  p90 %.2f  p99 %.2f  p99.9 %.2f  max %.2f ms",
                ms.p50(),
                ms.p90(),
                ms.p99(),
                ms.p999(),
                ms.max());
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void row(String name, String format, Object... figures) {
        out().printf(Locale.ROOT, "%-13s %s%n", name, String.format(Locale.ROOT, format, figures));
    }
}
