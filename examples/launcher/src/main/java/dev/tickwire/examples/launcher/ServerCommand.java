package dev.tickwire.examples.launcher;

import dev.tickwire.examples.common.Game;
import dev.tickwire.net.NetServer;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.UnaryOperator;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "server", description = "Runs a server until it gets SIGTERM or Ctrl+C.")
final class ServerCommand extends GameCommand {
    @Mixin
    final Serving serving;

    ServerCommand(Game game) {
        super(game);
        serving = new Serving(game);
    }

    @Override
    public Integer call() throws InterruptedException, ReflectiveOperationException {
        CountDownLatch stop = new CountDownLatch(1);
        try (NetServer server = serving.start(UnaryOperator.identity())) {
            onStopSignal(stop::countDown);
            announce(server);
            stop.await();
        }
        return CommandLine.ExitCode.OK;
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
