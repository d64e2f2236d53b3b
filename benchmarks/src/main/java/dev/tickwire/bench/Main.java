package dev.tickwire.bench;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** The command line of {@code ./play bench}. */
@Command(
        name = "play bench",
        sortOptions = false,
        description =
                "Measures Tickwire beside its peers, and its features beside each other. A ratio above 1 means that a table's first row is better.")
public final class Main implements Callable<Integer> {
    private static final Gson GSON = new GsonBuilder()
            .setPrettyPrinting()
            .serializeNulls()
            .disableHtmlEscaping()
            .create();

    @Parameters(
            paramLabel = "WORKLOAD",
            completionCandidates = Names.class,
            description = "Any of: ${COMPLETION-CANDIDATES}. The default is all.")
    private List<String> names = List.of();

    @Option(names = "--quick", description = "One short round: under three minutes a workload.")
    private boolean quick;

    @Option(names = "--json", description = "Print the results as JSON.")
    private boolean json;

    @Option(
            names = "--peers",
            split = ",",
            paramLabel = "PEER",
            description = "Any of: kryonet, netty, netty-tuned, zfoo, colyseus; or none. The default is all.")
    private List<String> peers = Workloads.PEERS.stream().map(Peer::toString).toList();

    @Option(names = "--rounds", paramLabel = "N", description = "The default is 3, or 1 with --quick.")
    private @Nullable Integer rounds;

    @Option(names = "--seconds", paramLabel = "N", description = "Measure for this long: 8, or 4 with --quick.")
    private @Nullable Integer seconds;

    @Option(names = "--scale", paramLabel = "FACTOR", description = "Multiply the number of clients.")
    private double scale = 1;

    @Option(names = "--jvm", paramLabel = "FLAG", description = "A JVM flag for Tickwire's server. May be repeated.")
    private List<String> tickwireFlags = List.of();

    @Option(names = "--chart", paramLabel = "FILE", description = "Run nothing; print this --json output as SVG.")
    private List<Path> charted = List.of();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    @SuppressWarnings("UnusedVariable") // Picocli reads it.
    private boolean help;

    private final CommandLine command;

    Main() {
        command = new CommandLine(this).setExecutionExceptionHandler((error, line, parsed) -> {
            line.getErr().println("play bench: " + error);
            return 1;
        });
    }

    public static void main(String[] args) {
        System.exit(new Main().command().execute(args));
    }

    CommandLine command() {
        return command;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        PrintWriter out = command.getOut();
        if (!charted.isEmpty()) {
            out.append(Chart.of(saved())).flush();
            return 0;
        }
        Settings settings = settings();
        List<Result> results = new ArrayList<>();
        for (Workload workload : Workloads.ALL) {
            if (names.isEmpty() || names.contains(workload.name())) {
                results.addAll(workload.run(settings));
            }
        }
        out.println(json ? GSON.toJson(results) : Table.of(results));
        return results.stream().anyMatch(result -> result.status() == Status.FAILED) ? 1 : 0;
    }

    private List<Result> saved() throws IOException {
        List<Result> results = new ArrayList<>();
        for (Path file : charted) {
            try {
                Result[] read = GSON.fromJson(Files.readString(file), Result[].class);
                require(read != null, file + " is empty");
                results.addAll(List.of(read));
            } catch (JsonParseException e) {
                throw new ParameterException(command, file + " is not the output of --json: " + e.getMessage(), e);
            }
        }
        return results;
    }

    private Settings settings() {
        names.forEach(name -> require(Names.ALL.contains(name), "No workload is called " + name));
        List<Peer> chosen = Workloads.PEERS.stream()
                .filter(peer -> peers.contains(peer.toString()))
                .toList();
        for (String name : peers) {
            boolean known = chosen.stream().anyMatch(peer -> peer.toString().equals(name));
            require(known || name.equals("none"), "No peer is called " + name);
        }
        require(rounds == null || rounds > 0, "--rounds must be at least 1");
        require(seconds == null || seconds > 0, "--seconds must be at least 1");
        require(scale > 0 && scale <= 4, "--scale must be above 0 and at most 4");
        Settings.Timing timing = quick ? Settings.Timing.QUICK : Settings.Timing.FULL;
        return new Settings(
                chosen,
                rounds != null ? rounds : quick ? 1 : 3,
                seconds != null ? timing.withWindow(Duration.ofSeconds(seconds)) : timing,
                scale,
                tickwireFlags);
    }

    private void require(boolean condition, String complaint) {
        if (!condition) {
            throw new ParameterException(command, complaint);
        }
    }

    /** The workloads' names, for the help. */
    static final class Names implements Iterable<String> {
        static final List<String> ALL =
                Workloads.ALL.stream().map(Workload::name).distinct().toList();

        @Override
        public Iterator<String> iterator() {
            return ALL.iterator();
        }
    }
}
