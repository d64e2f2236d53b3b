package dev.tickwire.examples.launcher;

import dev.tickwire.examples.common.Game;
import dev.tickwire.examples.common.Host;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.transport.Address;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Option;

/** The flags of a game's server, and how it starts, alone or behind a window. */
final class Serving {
    final Host host;
    private final Game game;

    @Option(
            names = "--listen",
            arity = "1..*",
            paramLabel = "ADDRESS",
            description = "Where to listen, such as tcp://0.0.0.0:7777. Port 0 takes a free port. Default: loopback.")
    List<Address> listen = new ArrayList<>();

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The folder for the server's certificate and the game's data. Default: ${DEFAULT-VALUE}.")
    Path data = Path.of("data");

    Serving(Game game) {
        this.game = game;
        this.host = game.newHost();
    }

    static NetServer.Builder newServer(Game game, Path data) {
        return NetServer.builder(game.protocol());
    }

    /** Starts the server. Without {@code --listen}, {@code usual} maps the game's addresses. */
    NetServer start(UnaryOperator<Address> usual) {
        List<Address> addresses = listen.isEmpty()
                ? host.usualAddresses().stream().map(Address::parse).map(usual).toList()
                : listen;
        NetServer.Builder builder = newServer(game, data);
        addresses.forEach(address -> builder.listen(address.toString()));
        host.install(builder, data);
        NetServer server = builder.start();
        try {
            host.onListening(server);
        } catch (RuntimeException e) {
            server.close();
            throw e;
        }
        return server;
    }
}
