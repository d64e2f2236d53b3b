package dev.tickwire.net.transport.internal;

import dev.tickwire.core.event.Subscription;
import dev.tickwire.net.transport.Network;
import dev.tickwire.net.transport.TransportOptions;
import io.netty.channel.Channel;
import io.netty.util.concurrent.Promise;
import java.util.LinkedHashSet;
import java.util.Set;

/** One listener's connections on one loop that are not links yet, bounded in time and number. */
final class Handshakes {
    private final NettyLoop loop;
    private final TransportOptions options;
    private final Network.Acceptor acceptor;
    private final Set<Promise<NettyLink>> unfinished = new LinkedHashSet<>();

    Handshakes(NettyLoop loop, TransportOptions options, Network.Acceptor acceptor) {
        this.loop = loop;
        this.options = options;
        this.acceptor = acceptor;
    }

    /** The promise's link goes to the acceptor, and its failure drops the connection. */
    Promise<NettyLink> begin(Channel connection) {
        // Refusing the newest would let a few idle connections keep everyone out.
        if (unfinished.size() >= options.maxHandshakes()) {
            unfinished.iterator().next().cancel(false);
        }
        Promise<NettyLink> opened = loop.netty().newPromise();
        unfinished.add(opened);
        Subscription deadline = loop.after(options.handshakeTimeout(), () -> opened.cancel(false));
        return opened.addListener(outcome -> {
            unfinished.remove(opened);
            deadline.cancel();
            if (opened.isSuccess()) {
                accept(opened.getNow());
            } else {
                NettyLink.drop(connection);
            }
        });
    }

    private void accept(NettyLink link) {
        try {
            acceptor.accept(link, loop, link.isText());
        } catch (RuntimeException e) {
            link.abort();
            throw e;
        }
    }
}
