package dev.tickwire.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A program from the tests' class path, in a JVM of its own. */
public final class JavaProcess implements AutoCloseable {
    static final Duration PATIENCE = Duration.ofSeconds(60);

    private final Path out;
    private final Path err;
    private final Process process;

    /** Starts it with no display. It runs in {@code folder}, which is also its home and keeps its output. */
    public static JavaProcess start(Path folder, Class<?> main, String... args) throws IOException {
        return onTestClassPath(folder, Map.of(), main, List.of(args));
    }

    /** The same with any arguments of {@code java}: another {@code -cp}, a {@code -jar} or a source file. */
    public static JavaProcess java(Path folder, String... args) throws IOException {
        return new JavaProcess(folder, Map.of(), List.of(args));
    }

    /** Verifying bytecode is much of a start's cost. It can fail only where a library is missing, and here none is. */
    static JavaProcess onTestClassPath(Path folder, Map<String, String> environment, Class<?> main, List<String> args)
            throws IOException {
        List<String> all = new ArrayList<>(
                List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote", main.getName()));
        all.addAll(args);
        return new JavaProcess(folder, environment, all);
    }

    private JavaProcess(Path folder, Map<String, String> environment, List<String> args) throws IOException {
        out = Files.createTempFile(folder, "out", ".txt");
        err = Files.createTempFile(folder, "err", ".txt");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "--enable-native-access=ALL-UNNAMED",
                "-Dfile.encoding=UTF-8",
                "-Duser.home=" + folder));
        command.addAll(args);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        builder.environment().putAll(environment);
        process = builder.start();
    }

    public String out() {
        return read(out);
    }

    public String err() {
        return read(err);
    }

    /** Waits for a line on standard output that starts with the prefix, and returns the rest of it. */
    public String awaitLine(String prefix) {
        return await().atMost(PATIENCE)
                .failFast(this::requireRunning)
                .until(
                        () -> out().lines()
                                .filter(line -> line.startsWith(prefix))
                                .findFirst(),
                        Optional::isPresent)
                .orElseThrow()
                .substring(prefix.length());
    }

    /** Waits for it to end, and returns its exit status. */
    public int awaitExit() {
        await().atMost(PATIENCE).until(() -> !process.isAlive());
        return process.exitValue();
    }

    /** Waits for it to end with status 0, and returns its standard output. */
    public String awaitSuccess() {
        assertThat(awaitExit()).as(() -> out() + err()).isZero();
        return out();
    }

    /** Sends SIGTERM, and returns the exit status. */
    public int terminate() {
        process.destroy();
        return awaitExit();
    }

    @Override
    public void close() {
        process.destroyForcibly();
        awaitExit();
    }

    void requireRunning() {
        if (!process.isAlive()) {
            throw new AssertionError("The program ended with status " + process.exitValue() + ":\n" + out() + err());
        }
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
