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
import io.netty.channel.epoll.EpollSocketChannel;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslHandler;
import io.netty.handler.ssl.SslProvider;
import io.netty.util.concurrent.Promise;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Links over TCP, with TLS, a WebSocket, both or neither on top. */
final class StreamTransport implements Transport {
    private static final Logger LOG = LoggerFactory.getLogger(StreamTransport.class);

    private final RecvByteBufAllocator reads =
            new AdaptiveRecvByteBufAllocator(256, 1024, 64 * 1024).maxMessagesPerRead(SharedReads.PER_TURN);

    private final Address address;
    private final TransportOptions options;

    StreamTransport(Address address, TransportOptions options) {
        this.address = address;
        this.options = options;
    }

    @Override
    public ChannelFuture listen(
            InetSocketAddress at, @Nullable Credentials credentials, List<NettyLoop> loops, Network.Acceptor acceptor) {
        SslContext tls = credentials == null ? null : tls(SslContextBuilder.forServer(credentials.keyManagers()));
        return new Bootstrap()
                .group(loops.get(0).netty())
                .channelFactory((ChannelFactory<Channel>) () -> {
                    Channel listener = Platform.BEST.newListener();
                    listener.config().setOption(ChannelOption.SO_REUSEADDR, options.reuseAddress());
                    Platform.BEST.configure(listener, options);
                    return listener;
                })
                .handler(new Accepting(tls, loops, acceptor))
                .bind(at);
    }

    @Override
    public Channel connect(InetSocketAddress to, @Nullable Trust trust, NettyLoop loop, Promise<NettyLink> opened) {
        SslContext tls = trust == null
                ? null
                : tls(SslContextBuilder.forClient()
                        .trustManager(trust)
                        .endpointIdentificationAlgorithm(Trust.HOST_NAME_RULES));
        Channel socket = Platform.BEST.newStream();
        configure(socket);
        if (tls != null) {
            secure(socket, tls.newHandler(socket.alloc(), address.host(), address.port()));
        }
        NettyLink plain = isPlain() ? plainLink(socket, loop) : null;
        socket.pipeline()
                .addLast(
                        plain != null
                                ? plain
                                : isWebSocket()
                                        ? new WebSocketRequest(address, loop, opened)
                                        : new Opening.Tls(loop, opened));
        loop.netty().register(socket);
        socket.connect(to).addListener(connected -> {
            if (!connected.isSuccess()) {
                opened.tryFailure(connected.cause());
            } else if (plain != null) {
                opened.trySuccess(plain);
            }
        });
        return socket;
    }

    private NettyLink plainLink(Channel socket, NettyLoop loop) {
        socket.config().setRecvByteBufAllocator(loop.reads);
        // Netty closes a lingering socket on another thread, which would race with our own use of it.
        return Platform.BEST == Platform.EPOLL && options.linger() == null
                ? new EpollLink((EpollSocketChannel) socket, loop)
                : new NettyLink(socket, loop);
    }

    private boolean isWebSocket() {
        return address.scheme().equals("ws") || address.scheme().equals("wss");
    }

    private boolean isPlain() {
        return !isWebSocket() && !address.isEncrypted();
    }

    private void configure(Channel socket) {
        Platform.BEST.configureStream(socket, options);
        socket.config().setRecvByteBufAllocator(reads);
    }

    private static SslContext tls(SslContextBuilder builder) {
        try {
            return builder.sslProvider(SslProvider.JDK).protocols("TLSv1.3").build();
        } catch (SSLException e) {
            throw new UncheckedIOException("Cannot set up TLS: " + Failures.describe(e), e);
        }
    }

    private static void secure(Channel socket, SslHandler tls) {
        // Whoever listens or dials has one deadline for all the layers.
        tls.setHandshakeTimeoutMillis(0);
        socket.pipeline().addLast(tls);
    }

    /** Deals new sockets to the loops in turn. */
    private final class Accepting extends ChannelInboundHandlerAdapter {
        private final @Nullable SslContext tls;
        private final List<NettyLoop> loops;
        private final List<Handshakes> handshakes;
        private final Network.Acceptor acceptor;
        private final FileReserve reserve = new FileReserve();
        private int next;
        private long quietUntil;

        Accepting(@Nullable SslContext tls, List<NettyLoop> loops, Network.Acceptor acceptor) {
            this.tls = tls;
            this.loops = loops;
            this.handshakes = loops.stream()
                    .map(loop -> new Handshakes(loop, options, acceptor))
                    .toList();
            this.acceptor = acceptor;
        }

        @Override
        public void channelRead(ChannelHandlerContext context, Object accepted) {
            Channel socket = (Channel) accepted;
            if (reserve.isTakenBy(socket)) {
                turnAway(socket);
                return;
            }
            NettyLoop loop = loops.get(next);
            Handshakes unfinished = handshakes.get(next);
            next = (next + 1) % loops.size();
            // On its own loop, or that could read the first bytes before the socket has a handler for them.
            loop.runInLoop(() -> register(socket, loop, unfinished));
        }

        private void turnAway(Channel socket) {
            socket.unsafe().closeForcibly();
            long now = loops.get(0).nowNanos();
            if (now >= quietUntil) {
                quietUntil = now + Duration.ofSeconds(10).toNanos();
                LOG.warn("Closing new connections on {}: near the limit of {} open files", address, reserve.limit);
            }
        }

        private void register(Channel socket, NettyLoop loop, Handshakes unfinished) {
            loop.netty().register(socket).addListener(registered -> {
                try {
                    if (registered.isSuccess()) {
                        open(socket, loop, unfinished);
                    }
                } catch (RuntimeException e) {
                    LOG.warn("Dropped a new connection on {}: {}", address, Failures.describe(e));
                    socket.close();
                }
            });
        }

        private void open(Channel socket, NettyLoop loop, Handshakes unfinished) {
            configure(socket);
            if (isPlain()) {
                // Tools such as nc close their half when their input ends, and then read the answers.
                socket.config().setOption(ChannelOption.ALLOW_HALF_CLOSURE, !address.isBuiltIn());
                NettyLink link = plainLink(socket, loop);
                socket.pipeline().addLast(link);
                acceptor.accept(link, loop, false);
                return;
            }
            Promise<NettyLink> opened = unfinished.begin(socket);
            if (tls != null) {
                secure(socket, tls.newHandler(socket.alloc()));
            }
            socket.pipeline()
                    .addLast(
                            isWebSocket()
                                    ? new WebSocketUpgrade(address, options, loop, opened)
                                    : new Opening.Tls(loop, opened));
        }

        /** Most likely the process is out of file handles. Accepting again at once would spin. */
        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable error) {
            context.channel().config().setAutoRead(false);
            loops.get(0)
                    .after(
                            Duration.ofSeconds(1),
                            () -> context.channel().config().setAutoRead(true));
            // Last, since logging may need a file too.
            LOG.warn("Cannot accept on {}: {}", address, error.toString());
        }
    }
}
