package dev.tickwire.examples.launcher;

import dev.tickwire.examples.common.Game;
import dev.tickwire.examples.common.Host;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.transport.Address;
import dev.tickwire.net.transport.TransportOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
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

    @Option(
            names = "--cert",
            paramLabel = "FILE",
            description = "A certificate chain in PEM, in place of a generated one.")
    @Nullable
    Path certificate;

    @Option(names = "--key", paramLabel = "FILE", description = "The certificate's key, unless --cert holds it too.")
    @Nullable
    Path key;

    @Option(
            names = "--allow-origin",
            paramLabel = "ORIGIN",
            description = "Lets pages from another host open a WebSocket, as in https://example.org.")
    List<String> origins = new ArrayList<>();

    @Mixin
    final AdminFlags admin = new AdminFlags();

    @Mixin
    final ClusterFlags cluster = new ClusterFlags();

    Serving(Game game) {
        this.game = game;
        this.host = game.newHost();
    }

    /** Starts the server. Without {@code --listen}, {@code usual} maps the game's addresses. */
    NetServer start(UnaryOperator<Address> usual) {
        List<Address> addresses = listen.isEmpty()
                ? host.usualAddresses().stream().map(Address::parse).map(usual).toList()
                : listen;
        NetServer.Builder builder = NetServer.builder(game.protocol()).transport(transport());
        addresses.forEach(address -> builder.listen(address.toString()));
        admin.install(builder);
        cluster.install(builder, game.name());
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

    private TransportOptions transport() {
        TransportOptions.Builder options =
                TransportOptions.builder().dataFolder(data).allowOrigins(origins.toArray(String[]::new));
        if (certificate != null) {
            options.certificate(certificate, key == null ? certificate : key);
        } else if (key != null) {
            throw new IllegalArgumentException("--key needs --cert");
        }
        return options.build();
    }
}
