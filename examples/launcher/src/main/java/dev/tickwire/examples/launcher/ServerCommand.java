package dev.tickwire.examples.launcher;

import dev.tickwire.examples.common.Flags;
import dev.tickwire.examples.common.Game;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.room.Room;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.UnaryOperator;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "server",
        description = "Runs a server until it gets SIGTERM or Ctrl+C.",
        footer = "%nEach flag can also be a variable: TICKWIRE_ADMIN_TOKEN for --admin-token.")
final class ServerCommand extends GameCommand {
    @Mixin
    final Serving serving;

    @Option(
            names = "--drain",
            paramLabel = "SECONDS",
            description = "How long running matches may go on after SIGTERM. Default: ${DEFAULT-VALUE}.")
    int drainSeconds = 300;

    ServerCommand(Game game) {
        super(game);
        serving = new Serving(game);
    }

    @Override
    public Integer call() throws InterruptedException, ReflectiveOperationException {
        Flags.requireAtLeast("--drain", drainSeconds, 0);
        CountDownLatch stopped = new CountDownLatch(1);
        try (NetServer server = serving.start(UnaryOperator.identity())) {
            onStopSignal(() -> drain(server).thenRun(stopped::countDown));
            announce(server, serving);
            stopped.await();
        }
        return CommandLine.ExitCode.OK;
    }

    private CompletableFuture<Void> drain(NetServer server) {
        if (server.isDraining()) {
            return server.drain(Duration.ZERO);
        }
        long matches = server.rooms().all().stream().filter(Room::isPlaying).count();
        if (matches > 0) {
            note("Rooms still playing: " + matches + ". Waiting up to " + drainSeconds
                    + " s for them; a second signal stops at once.");
        }
        return server.drain(Duration.ofSeconds(drainSeconds));
    }

    /**
     * A shutdown hook cannot choose the exit status, and would race the hooks of libraries. The JDK's signal API is
     * reached by reflection because javac warns of it, and that warning cannot be suppressed.
     */
    private static void onStopSignal(Runnable action) throws ReflectiveOperationException {
        Class<?> signal = Class.forName("sun.misc.Signal");
        Class<?> handlerType = Class.forName("sun.misc.SignalHandler");
        Object handler = Proxy.newProxyInstance(null, new Class<?>[] {handlerType}, (proxy, method, args) -> {
            action.run();
            return null;
        });
        for (String name : List.of("TERM", "INT")) {
            signal.getMethod("handle", signal, handlerType)
                    .invoke(null, signal.getConstructor(String.class).newInstance(name), handler);
        }
    }
}
