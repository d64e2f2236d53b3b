package dev.tickwire.fuzz;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.session.Session;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.testkit.TestNetwork;
import java.time.Duration;

/** A client, and a server that sends it whatever a target wants. */
final class Pair {
    final TestNetwork network = TestNetwork.seeded(1);
    final NetManager client;

    private final NetServer server;

    Pair(Protocol protocol) {
        server = NetServer.builder(protocol).network(network.host()).start();
        client = NetManager.builder(protocol)
                .network(network.host())
                .executor(Runnable::run)
                .build();
    }

    /** The server's side of the session, which is a new one if the client gave up on the last. */
    Session session() {
        network.advance(Duration.ofMillis(1));
        if (server.sessions().isEmpty()) {
            client.connect(server.address());
            network.await(() -> !server.sessions().isEmpty());
        }
        return server.sessions().get(0);
    }
}
