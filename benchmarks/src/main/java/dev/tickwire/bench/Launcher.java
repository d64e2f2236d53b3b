package dev.tickwire.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickwire.bench.common.Scene;
import dev.tickwire.bench.load.Generator;
import dev.tickwire.bench.server.KryoNetServer;
import dev.tickwire.bench.server.NettyServer;
import dev.tickwire.bench.server.TickwireServer;
import io.netty.channel.epoll.Epoll;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Installs the peers that Maven does not bring, and starts servers and generators on cores of their own. */
final class Launcher {
    /** The heap is fixed and touched at the start, so that no measurement pays for growing it. */
    private static final List<String> JVM_FLAGS = List.of(
            "-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch", "-XX:+UseSerialGC", "--enable-native-access=ALL-UNNAMED");

    private static final String CLASS_PATH = System.getProperty("java.class.path");
    private static final Path CLASSES = Path.of(URI.create(
            Launcher.class.getProtectionDomain().getCodeSource().getLocation().toString()));
    private static final Path PEERS = CLASSES.resolve("../../peers").normalize();
    private static final Path ZFOO = CLASSES.resolveSibling("zfoo");
    private static final Path COLYSEUS = CLASSES.resolveSibling("colyseus");
    private static final String ZFOO_CLASS_PATH = String.join(
            File.pathSeparator, ZFOO.toString(), CLASSES.toString(), ZFOO.resolve("lib") + File.separator + "*");

    private final List<String> tickwireFlags;
    private final List<String> cores = twoCores();

    Launcher(List<String> tickwireFlags) {
        this.tickwireFlags = tickwireFlags;
    }

    /** The first and the last that this process may use, which are seldom two threads of one core; or none. */
    private static List<String> twoCores() {
        try {
            String report = run(
                    CLASSES,
                    "taskset",
                    "-cp",
                    Long.toString(ProcessHandle.current().pid()));
            String[] numbers = report.substring(report.lastIndexOf(' ') + 1).split("[-,]", -1);
            return numbers.length < 2 ? List.of() : List.of(numbers[0], numbers[numbers.length - 1]);
        } catch (IOException noTaskset) {
            return List.of();
        }
    }

    boolean pins() {
        return !cores.isEmpty();
    }

    /** Throws if the peer cannot run here. */
    void prepare(Peer peer) throws IOException {
        switch (peer) {
            case NETTY_TUNED -> {
                if (!Epoll.isAvailable()) {
                    throw new IOException("it needs Linux's epoll");
                }
            }
            case ZFOO -> {
                install("zfoo", "pom.xml", "mvn", "--batch-mode", "--quiet", "dependency:copy-dependencies");
                run(ZFOO, tool("javac"), "-proc:none", "-cp", ZFOO_CLASS_PATH, "ZfooServer.java");
            }
            case COLYSEUS -> install("colyseus", "package.json", "npm", "install", "--no-package-lock", "--no-audit");
            default -> {}
        }
    }

    /** Copies a peer's files under {@code target}, and runs its installer there when its manifest is new. */
    private static void install(String peer, String manifest, String... installer) throws IOException {
        Path home = Files.createDirectories(CLASSES.resolveSibling(peer));
        try (Stream<Path> files = Files.list(PEERS.resolve(peer))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, home.resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
            }
        }
        Path installed = home.resolve("installed");
        if (!Files.exists(installed) || Files.mismatch(installed, home.resolve(manifest)) >= 0) {
            System.err.println("Installing " + peer + " with " + installer[0]);
            run(home, installer);
            Files.copy(home.resolve(manifest), installed, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private static String run(Path folder, String... command) throws IOException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(command[0] + " failed: " + output);
        }
        return output;
    }

    Child server(Peer peer, Scene scene) throws IOException {
        List<String> flags = new ArrayList<>(peer == Peer.TICKWIRE ? tickwireFlags : List.of());
        if (scene == Scene.IDLE) {
            // Makes Netty take direct memory where the JVM counts it.
            flags.add("-Dio.netty.maxDirectMemory=0");
        }
        String name = scene.name();
        List<String> command = switch (peer) {
            case TICKWIRE -> java(flags, CLASS_PATH, TickwireServer.class.getName(), name);
            case KRYONET -> java(flags, CLASS_PATH, KryoNetServer.class.getName(), name);
            case NETTY -> java(flags, CLASS_PATH, NettyServer.class.getName(), name);
            case NETTY_TUNED -> java(flags, CLASS_PATH, NettyServer.class.getName(), name, "tuned");
            case ZFOO -> java(flags, ZFOO_CLASS_PATH, "ZfooServer", name);
            case COLYSEUS ->
                List.of("node", "--expose-gc", COLYSEUS.resolve("server.mjs").toString(), name);
        };
        return new Child(peer.toString(), pinned(0, command));
    }

    Child generator(Peer peer, Scene scene, String port) throws IOException {
        List<String> command =
                java(List.of(), CLASS_PATH, Generator.class.getName(), scene.name(), peer.toString(), port);
        return new Child("generator", pinned(1, command));
    }

    private static List<String> java(List<String> flags, String classPath, String... mainAndArguments) {
        return Stream.of(List.of(tool("java")), JVM_FLAGS, flags, List.of("-cp", classPath), List.of(mainAndArguments))
                .flatMap(List::stream)
                .toList();
    }

    private static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    private List<String> pinned(int core, List<String> command) {
        return pins()
                ? Stream.concat(Stream.of("taskset", "-c", cores.get(core)), command.stream())
                        .toList()
                : command;
    }
}
