package dev.tickwire.net.transport.internal;

import dev.tickwire.net.transport.Network;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.util.concurrent.Promise;
import java.net.InetSocketAddress;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One kind of socket, for one address. Credentials and trust are there when the address is encrypted. */
interface Transport {
    /** Closing the returned future's channel stops listening. */
    ChannelFuture listen(
            InetSocketAddress at, @Nullable Credentials credentials, List<NettyLoop> loops, Network.Acceptor acceptor);

    /** Call it on the loop. Closing the returned socket gives up. */
    Channel connect(InetSocketAddress to, @Nullable Trust trust, NettyLoop loop, Promise<NettyLink> opened);
}
