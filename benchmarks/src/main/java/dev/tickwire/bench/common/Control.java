package dev.tickwire.bench.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.function.Consumer;

/** A child process's side of its talk with the harness: a line of standard input asks, and a line of output answers. */
public final class Control {
    public static final String HOST = "127.0.0.1";

    /** Tells an answer from whatever else the process prints. */
    public static final String ANSWER = "= ";

    private Control() {}

    public static void answer(Object value) {
        System.out.println(ANSWER + value);
    }

    /** Announces a server, then obeys. {@code start} sets going the rooms that have filled since it last ran. */
    public static void serve(int port, Runnable start) throws IOException {
        answer(port);
        obey(command -> {
            start.run();
            answer("started");
        });
    }

    /** Answers questions about the JVM and passes on the rest. The process ends with its input, so none is orphaned. */
    public static void obey(Consumer<String> others) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String command = in.readLine(); command != null; command = in.readLine()) {
            switch (command) {
                case "compiled" ->
                    answer(ManagementFactory.getCompilationMXBean().getTotalCompilationTime());
                case "memory" -> answer(liveBytes());
                default -> others.accept(command);
            }
        }
        System.exit(0);
    }

    private static long liveBytes() {
        System.gc();
        // Not the heap's present use, which counts a whole allocation buffer for each thread that has run since.
        long heap = ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getCollectionUsage() != null)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
        return heap
                + ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                        .mapToLong(BufferPoolMXBean::getMemoryUsed)
                        .sum();
    }

    /** For servers that cannot say which port they were given. */
    public static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
