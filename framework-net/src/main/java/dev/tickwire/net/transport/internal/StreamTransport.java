package dev.tickwire.net.transport.internal;

import dev.tickwire.net.transport.Address;
import dev.tickwire.net.transport.Network;
import dev.tickwire.net.transport.TransportOptions;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.AdaptiveRecvByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;
import io.netty.channel.RecvByteBufAllocator;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Links over TCP. */
final class StreamTransport {
    private static final Logger LOG = LoggerFactory.getLogger(StreamTransport.class);

    /** Two reads a turn at most, so that one fast sender cannot keep the loop from the others. */
    private final RecvByteBufAllocator reads =
            new AdaptiveRecvByteBufAllocator(256, 1024, 64 * 1024).maxMessagesPerRead(2);

    private final Address address;
    private final TransportOptions options;

    StreamTransport(Address address, TransportOptions options) {
        this.address = address;
        this.options = options;
    }

    ChannelFuture listen(InetSocketAddress at, List<NettyLoop> loops, Network.Acceptor acceptor) {
        return new Bootstrap()
                .group(loops.get(0).netty())
                .channelFactory((ChannelFactory<Channel>) () -> {
                    Channel listener = Platform.BEST.newListener();
                    listener.config().setOption(ChannelOption.SO_REUSEADDR, options.reuseAddress());
                    Platform.BEST.configure(listener, options);
                    return listener;
                })
                .handler(new Accepting(loops, acceptor))
                .bind(at);
    }

    /** The returned future's channel is closed to cancel. */
    ChannelFuture connect(InetSocketAddress to, NettyLoop loop, Network.Dialer dialer) {
        Channel socket = Platform.BEST.newStream();
        NettyLink link = prepare(socket, loop);
        loop.netty().register(socket);
        return socket.connect(to).addListener(connected -> {
            if (connected.isSuccess()) {
                dialer.onLink(link);
            }
        });
    }

    private NettyLink prepare(Channel socket, NettyLoop loop) {
        Platform.BEST.configureStream(socket, options);
        socket.config().setRecvByteBufAllocator(reads);
        NettyLink link = new NettyLink(socket, loop, address.isEncrypted());
        socket.pipeline().addLast(link);
        return link;
    }

    /** Deals new sockets to the loops in turn. */
    private final class Accepting extends ChannelInboundHandlerAdapter {
        private final List<NettyLoop> loops;
        private final Network.Acceptor acceptor;
        private int next;

        Accepting(List<NettyLoop> loops, Network.Acceptor acceptor) {
            this.loops = loops;
            this.acceptor = acceptor;
        }

        @Override
        public void channelRead(ChannelHandlerContext context, Object accepted) {
            Channel socket = (Channel) accepted;
            NettyLoop loop = loops.get(next);
            next = (next + 1) % loops.size();
            loop.netty().register(socket).addListener(registered -> {
                try {
                    if (registered.isSuccess()) {
                        acceptor.accept(prepare(socket, loop), loop, false);
                    }
                } catch (RuntimeException e) {
                    LOG.warn("Dropped a new connection on {}: {}", address, Failures.describe(e));
                    socket.close();
                }
            });
        }

        /** Most likely the process is out of file handles. Accepting again at once would spin. */
        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable error) {
            LOG.warn("Cannot accept on {}: {}", address, Failures.describe(error));
            context.channel().config().setAutoRead(false);
            loops.get(0)
                    .after(
                            Duration.ofSeconds(1),
                            () -> context.channel().config().setAutoRead(true));
        }
    }
}
