package dev.tickwire.examples.launcher;

import dev.tickwire.examples.common.Game;
import dev.tickwire.examples.common.NoDisplayException;
import dev.tickwire.examples.common.Screen;
import dev.tickwire.net.NetEvent;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.transport.Address;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "join", description = "Opens a window on someone else's server.")
final class JoinCommand extends GameCommand {
    final Screen screen;

    @Parameters(paramLabel = "ADDRESS", description = "What the server printed after \"listening\".")
    @Nullable
    Address address;

    @Mixin
    final LinkFlags link = new LinkFlags();

    JoinCommand(Game game) {
        super(game);
        screen = game.newScreen();
    }

    @Override
    public Integer call() throws IOException {
        NetManager.Builder client = link.newClient(game);
        String server = Objects.requireNonNull(address).toString();
        knock(server);
        NoDisplayException.check();
        screen.open(client, server);
        return CommandLine.ExitCode.OK;
    }

    /** Finds a wrong address while the player is still at the terminal, where it can be corrected. */
    private void knock(String server) throws IOException {
        try (NetManager net =
                NetManager.builder(game.protocol()).executor(Runnable::run).build()) {
            CompletableFuture<NetEvent> first = new CompletableFuture<>();
            net.addEventListener(first::complete);
            net.connect(server);
            if (first.join() instanceof NetEvent.ConnectFailed failed) {
                throw new IOException(failed.reason().message());
            }
        }
    }
}
