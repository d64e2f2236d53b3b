package dev.tickwire.examples.launcher.soak;

import static java.time.Duration.ofSeconds;

import dev.tickwire.core.message.Reply;
import dev.tickwire.examples.common.Flags;
import dev.tickwire.examples.launcher.soak.Soak.Vitals;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.testkit.LinkModel;
import dev.tickwire.net.testkit.Load;
import dev.tickwire.net.testkit.LoadReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs the soak, and judges it. */
@Command(
        name = "soak",
        description = "Not a game: checks that a server under a long, rough load loses and leaks nothing.")
public final class SoakCommand implements Callable<Integer> {
    private static final Duration EXAMINE_EVERY = ofSeconds(10);
    private static final int SETTLING_SECONDS = 60;
    private static final double MB = 1 << 20;
    private static final LinkModel ROUGH =
            LinkModel.perfect().withCuts(Duration.ofMinutes(2)).withStalls(Duration.ofMinutes(2), ofSeconds(3));

    @Option(names = "--players", paramLabel = "N", description = "How many bots. Default: ${DEFAULT-VALUE}.")
    int players = 2000;

    @Option(names = "--minutes", paramLabel = "N", description = "How long. Default: ${DEFAULT-VALUE}.")
    int minutes = 20;

    private final Crowd crowd = new Crowd();
    private final StalledReaders readers = new StalledReaders();
    private boolean passed = true;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Flags.requireAtLeast("--players", players, 1);
        Flags.requireAtLeast("--minutes", minutes, 1);
        Path log = Files.createTempFile("tickwire-soak", ".log");
        Process server = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:+ExitOnOutOfMemoryError",
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        SoakServer.class.getName())
                .redirectError(log.toFile())
                .start();
        try {
            System.err.println("The server's log is " + log);
            String address = server.inputReader().readLine();
            if (address == null) {
                throw new IOException("The server did not start");
            }
            soak(address);
            server.getOutputStream().close();
            check(server.waitFor(1, TimeUnit.MINUTES) && server.exitValue() == 0, "the server stopped cleanly");
        } finally {
            server.destroyForcibly();
        }
        try (Stream<String> lines = Files.lines(log)) {
            long errors = lines.filter(line -> line.contains(" ERROR ")).count();
            check(errors == 0, errors + " errors or leak reports in the server's log");
        }
        return passed ? CommandLine.ExitCode.OK : CommandLine.ExitCode.SOFTWARE;
    }

    private void soak(String address) throws IOException, InterruptedException {
        try (NetManager doctor =
                NetManager.builder(Soak.PROTOCOL).executor(Runnable::run).build()) {
            doctor.connect(address);
            Vitals before = examine(doctor, false);
            CompletableFuture<LoadReport> load = CompletableFuture.supplyAsync(() -> Load.of(Soak.PROTOCOL, crowd)
                    .players(players)
                    .connectsPerSecond(Math.max(10, players / 10))
                    .turn(Crowd.TURN)
                    .pingEvery(ofSeconds(20))
                    .link(ROUGH)
                    .run(address, Duration.ofMinutes(minutes)));
            List<Vitals> course = watch(doctor, address).stream()
                    .dropWhile(now -> now.sessions() < players * 0.9)
                    .toList();
            LoadReport report = load.join();
            Vitals after = examine(doctor, true);
            // Leaks are reported on an allocation after a collection, so look at least twice more.
            for (int i = 0; i < SETTLING_SECONDS && (i < 2 || !isBack(before, after)); i++) {
                Thread.sleep(1000);
                after = examine(doctor, true);
            }
            judgeDelivery(report, after);
            judgeMemory("heap less buffers", course, now -> now.heapBytes() - now.bufferedBytes());
            judgeMemory("direct memory", course, Vitals::directBytes);
            check(
                    isBack(before, after),
                    "back at the baseline\n       before: " + line(before) + "\n       after:  " + line(after));
        }
    }

    private List<Vitals> watch(NetManager doctor, String address) throws IOException, InterruptedException {
        List<Vitals> course = new ArrayList<>();
        long count = Duration.ofMinutes(minutes).dividedBy(EXAMINE_EVERY);
        long began = System.nanoTime();
        try (readers) {
            for (int i = 1; i < count; i++) {
                readers.add(address);
                TimeUnit.NANOSECONDS.sleep(began + i * EXAMINE_EVERY.toNanos() - System.nanoTime());
                Vitals now = examine(doctor, i >= count * 3 / 4);
                course.add(now);
                System.err.printf(Locale.ROOT, "%5d s  %s%n", i * EXAMINE_EVERY.toSeconds(), line(now));
            }
        }
        return course;
    }

    private static Vitals examine(NetManager doctor, boolean detectLeaks) throws IOException {
        Reply<Vitals> reply = doctor.request(new Soak.Examine(detectLeaks)).join();
        if (!reply.isOk()) {
            throw new IOException(
                    "The server stopped answering: " + reply.refusal().reason());
        }
        return reply.value();
    }

    private void judgeDelivery(LoadReport load, Vitals server) {
        // A cut or a stall can hit a first handshake, and then there is no session to resume.
        boolean admitted = load.failedConnects() * 200 <= load.sessions();
        check(
                admitted && load.lostSessions() + load.lostPings() + load.refusals() == 0,
                "%d sessions: %d lost, %d failed to connect, %d pings lost %s"
                        .formatted(
                                load.sessions(),
                                load.lostSessions(),
                                load.failedConnects(),
                                load.lostPings(),
                                load.problems()));
        long misordered = crowd.misordered + server.misordered();
        check(
                server.steps() == crowd.steps && crowd.unechoed == 0 && misordered == 0,
                "%d messages sent, %d handled, %d not echoed, %d out of order"
                        .formatted(crowd.steps, server.steps(), crowd.unechoed, misordered));
        check(
                load.resumes() > 0 && crowd.floods > 0 && load.sessions() > load.online(),
                "%d cuts resumed, %d floods, %d bots replaced"
                        .formatted(load.resumes(), crowd.floods, load.sessions() - load.online()));
        check(readers.cutOff == readers.made, readers.cutOff + " of " + readers.made + " stalled readers cut off");
    }

    /** A leak raises the floor. The peaks belong to floods and stalled readers. */
    private void judgeMemory(String name, List<Vitals> course, ToLongFunction<Vitals> bytes) {
        if (course.size() < 2) {
            check(false, name + ": the server was not full for long enough to judge");
            return;
        }
        int quarter = Math.max(1, course.size() / 4);
        long early = floor(course.subList(course.size() / 4, course.size() / 4 + quarter), bytes);
        long late = floor(course.subList(course.size() - quarter, course.size()), bytes);
        check(
                late <= early * 1.1 + 2 * MB,
                String.format(
                        Locale.ROOT,
                        "%s: %.1f MB in the second quarter, %.1f MB in the last",
                        name,
                        early / MB,
                        late / MB));
    }

    private static long floor(List<Vitals> samples, ToLongFunction<Vitals> bytes) {
        return samples.stream().mapToLong(bytes).min().orElseThrow();
    }

    private static boolean isBack(Vitals before, Vitals now) {
        return now.threads() <= before.threads()
                && now.handles() <= before.handles()
                && now.sessions() == before.sessions()
                && now.rooms() == 0
                && now.bufferedBytes() <= before.bufferedBytes() + 64 * 1024
                && now.heapBytes() <= before.heapBytes() + 8 * MB;
    }

    private static String line(Vitals now) {
        return String.format(
                Locale.ROOT,
                "%d sessions, %d rooms, heap %.1f MB, direct %.1f MB, buffers %.1f MB, %d threads, %d handles",
                now.sessions(),
                now.rooms(),
                now.heapBytes() / MB,
                now.directBytes() / MB,
                now.bufferedBytes() / MB,
                now.threads(),
                now.handles());
    }

    private void check(boolean holds, String what) {
        passed &= holds;
        System.out.println((holds ? "ok     " : "FAILED ") + what);
    }
}
