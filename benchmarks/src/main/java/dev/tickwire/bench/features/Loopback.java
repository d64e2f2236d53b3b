package dev.tickwire.bench.features;

import dev.tickwire.bench.common.Control;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.Limits;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.transport.Loop;
import dev.tickwire.net.transport.Network;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;

/** A job with a server, whose inbound rate limit is raised, and clients that share one I/O thread. */
abstract class Loopback implements Job {

    final NetServer server;
    final Network sockets = Network.sharedSockets();
    /** Keeps the clients' thread, and the count of its time, alive between them. */
    private final Loop clientLoop = sockets.openLoop("tickwire-client", true);

    private final Protocol protocol;
    private final List<NetManager> clients = new ArrayList<>();

    Loopback(Protocol protocol, String scheme, UnaryOperator<NetServer.Builder> game) {
        this.protocol = protocol;
        this.server = game.apply(NetServer.builder(protocol))
                .limits(Limits.builder().inboundRate(100_000_000, 100_000_000).build())
                .listen(scheme + "://" + Control.HOST + ":0")
                .start();
    }

    /** A client that is connecting, whose listeners run on the I/O thread. */
    final NetManager connect() {
        return connect(client -> client.executor(Runnable::run));
    }

    final NetManager connect(UnaryOperator<NetManager.Builder> settings) {
        NetManager net =
                settings.apply(NetManager.builder(protocol).network(sockets)).build();
        clients.add(net);
        net.connect(server.address());
        return net;
    }

    static <T> T await(CompletableFuture<T> future) {
        return future.orTimeout(1, TimeUnit.MINUTES).join();
    }

    static <T> T awaitValue(CompletableFuture<Reply<T>> reply) {
        return await(reply).value();
    }

    final void closeClients() {
        clients.forEach(NetManager::disconnect);
        clients.forEach(NetManager::close);
        clients.clear();
    }

    @Override
    public void close() {
        // The server goes first, or each member of a room would be told of every other one's leaving.
        server.close();
        closeClients();
        await(clientLoop.close());
    }
}
