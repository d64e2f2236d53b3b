package dev.tickwire.bench.features;

import dev.tickwire.bench.Measure;
import dev.tickwire.bench.Result;
import dev.tickwire.bench.Rounds;
import dev.tickwire.bench.Sample;
import dev.tickwire.bench.Settings;
import dev.tickwire.bench.Status;
import dev.tickwire.bench.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A new JVM starts a server and a client, and ends with the first echoes. */
public final class FirstEcho implements Workload {

    private static final Measure MEASURE = new Measure(
            "start-up", "first echo", "ms", false, "a new JVM starts a server and a client, and ends after an echo");

    FirstEcho() {}

    /** The argument is the scheme. */
    public static void main(String[] args) {
        Echoes.over(args[0], Transports.PROTOCOL, Transports.SMALL, 1).run();
        Runtime.getRuntime().halt(0);
    }

    @Override
    public String name() {
        return MEASURE.workload();
    }

    @Override
    public List<Result> run(Settings settings) throws InterruptedException {
        return Rounds.compare(MEASURE, Transports.SCHEMES, scheme -> scheme, settings.rounds(), FirstEcho::time);
    }

    private static Sample time(String scheme) throws InterruptedException {
        ProcessBuilder command = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        FirstEcho.class.getName(),
                        scheme)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        long began = System.nanoTime();
        try {
            int status = command.start().waitFor();
            return status == 0
                    ? Sample.of((System.nanoTime() - began) / 1e6)
                    : Sample.none(Status.FAILED, new IOException("It ended with status " + status));
        } catch (IOException e) {
            return Sample.none(Status.FAILED, e);
        }
    }
}
