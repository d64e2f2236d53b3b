package dev.tickwire.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tickwire.bench.common.Control;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** A server or a generator, and the harness's side of {@link Control}. Its other output goes to standard error. */
final class Child implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 90;

    private final String name;
    private final Process process;
    private final Writer input;
    /** An empty one marks the end of the output. */
    private final BlockingQueue<Optional<String>> answers = new LinkedBlockingQueue<>();

    private volatile String lastWords = "it said nothing";
    private volatile boolean muted;
    private final long startedAt = System.nanoTime();
    private long firstAnswerNanos;

    Child(String name, List<String> command) throws IOException {
        this.name = name;
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("NODE_ENV", "production");
        this.process = builder.start();
        this.input = process.outputWriter(UTF_8);
        Thread listener = new Thread(this::listen, name);
        listener.setDaemon(true);
        listener.start();
    }

    private void listen() {
        try {
            process.inputReader(UTF_8).lines().forEach(this::onLine);
        } catch (UncheckedIOException e) {
            lastWords = e.toString();
        }
        answers.add(Optional.empty());
    }

    private void onLine(String line) {
        if (line.startsWith(Control.ANSWER)) {
            answers.add(Optional.of(line.substring(Control.ANSWER.length())));
        } else if (!muted) {
            lastWords = line;
            System.err.println("  " + name + ": " + line);
        }
    }

    String ask(String command) throws IOException, InterruptedException {
        if (process.isAlive()) {
            input.append(command).append('\n').flush();
        }
        return answer();
    }

    long askNumber(String command) throws IOException, InterruptedException {
        return Long.parseLong(ask(command));
    }

    String answer() throws IOException, InterruptedException {
        Optional<String> answer = answers.poll(PATIENCE_SECONDS, SECONDS);
        if (answer == null) {
            throw new IOException("%s did not answer in %d s".formatted(name, PATIENCE_SECONDS));
        }
        firstAnswerNanos = firstAnswerNanos == 0 ? System.nanoTime() - startedAt : firstAnswerNanos;
        return answer.orElseThrow(this::ended);
    }

    /** How long after its start it first answered. */
    long firstAnswerNanos() {
        return firstAnswerNanos;
    }

    /** User and system time of all its threads. */
    Duration cpu() throws IOException {
        return process.info().totalCpuDuration().orElseThrow(this::ended);
    }

    private IOException ended() {
        return new IOException(name + " ended: " + lastWords);
    }

    /** Stops passing on its output, for when its complaints are expected. */
    void mute() {
        muted = true;
    }

    /** Lets it exit by itself if it can, so that a profiler writes its file. */
    @Override
    public void close() throws IOException {
        try {
            process.getOutputStream().close();
            process.onExit().completeOnTimeout(process, 10, SECONDS).join();
        } finally {
            process.destroyForcibly().onExit().join();
        }
    }
}
