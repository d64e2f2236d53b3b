package dev.tickwire.net.transport.internal;

import dev.tickwire.net.transport.Address;
import dev.tickwire.net.transport.Network;
import dev.tickwire.net.transport.TransportOptions;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.handler.codec.quic.Quic;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicClientCodecBuilder;
import io.netty.handler.codec.quic.QuicCodecBuilder;
import io.netty.handler.codec.quic.QuicServerCodecBuilder;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import io.netty.util.concurrent.Promise;
import io.netty.util.internal.PlatformDependent;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javax.net.ssl.KeyManagerFactory;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Links over QUIC. A listener is one UDP socket, so all its links are on one loop. */
final class QuicTransport implements Transport {
    static final String CODEC = "quic";

    private static final Logger LOG = LoggerFactory.getLogger(QuicTransport.class);
    private static final String ALPN = "tickwire";
    /** What a peer may send ahead of our reading, at first. QUIC widens it for a reader that keeps up. */
    private static final int WINDOW = 256 * 1024;

    private static final int QUEUED_DATAGRAMS = 64;
    private static final int LARGEST_PACKET = 2048;
    private static final int PACKETS_PER_TURN = 256;
    /** Every client's packets wait in this one buffer. The system may grant less. */
    private static final int LISTENER_BUFFER = 4 << 20;

    private final Address address;
    private final TransportOptions options;

    QuicTransport(Address address, TransportOptions options) {
        if (!Quic.isAvailable()) {
            String classifier = PlatformDependent.normalizedOs() + "-" + PlatformDependent.normalizedArch();
            throw new MissingArtifact(
                    "QUIC", "io.netty:netty-codec-native-quic, classifier " + classifier, Quic.unavailabilityCause());
        }
        this.address = address;
        this.options = options;
    }

    @Override
    public ChannelFuture listen(
            InetSocketAddress at, @Nullable Credentials credentials, List<NettyLoop> loops, Network.Acceptor acceptor) {
        NettyLoop loop = loops.get(0);
        Handshakes handshakes = new Handshakes(loop, options, acceptor);
        KeyManagerFactory keys = Objects.requireNonNull(credentials).keyManagers();
        ChannelHandler codec = tuned(new QuicServerCodecBuilder())
                .sslContext(QuicSslContextBuilder.forServer(keys, null)
                        .applicationProtocols(ALPN)
                        .build())
                .initialMaxStreamsBidirectional(1)
                .handler(new ChannelInitializer<QuicChannel>() {
                    @Override
                    protected void initChannel(QuicChannel connection) {
                        connection.pipeline().addLast(new QuicConnection(loop, handshakes.begin(connection)));
                    }
                })
                .build();
        Channel socket = open(loop, codec, error -> LOG.debug("An error on {}: {}", address, Failures.describe(error)));
        if (options.receiveBufferBytes() == null) {
            socket.config().setOption(ChannelOption.SO_RCVBUF, LISTENER_BUFFER);
        }
        return socket.bind(at).addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
    }

    @Override
    public Channel connect(InetSocketAddress to, @Nullable Trust trust, NettyLoop loop, Promise<NettyLink> opened) {
        QuicSslContext tls = QuicSslContextBuilder.forClient()
                .trustManager(Objects.requireNonNull(trust))
                .endpointIdentificationAlgorithm(Trust.HOST_NAME_RULES)
                .applicationProtocols(ALPN)
                .build();
        ChannelHandler codec = tuned(new QuicClientCodecBuilder())
                .sslEngineProvider(connection -> tls.newEngine(connection.alloc(), address.host(), address.port()))
                .build();
        QuicConnection handler = new QuicConnection(loop, opened);
        Channel socket = open(loop, codec, handler::onSocketError);
        // On a connected socket the system tells us when nothing listens on the port.
        socket.connect(to).addListener(connected -> {
            if (connected.isSuccess()) {
                handler.dial(socket, to);
            } else {
                opened.tryFailure(connected.cause());
            }
        });
        return socket;
    }

    /** There is no idle time-out: the handshake's deadline, and then the session's heartbeat, judge silence. */
    private static <B extends QuicCodecBuilder<B>> B tuned(B builder) {
        return builder.initialMaxData(WINDOW)
                .initialMaxStreamDataBidirectionalLocal(WINDOW)
                .initialMaxStreamDataBidirectionalRemote(WINDOW)
                .datagram(QUEUED_DATAGRAMS, QUEUED_DATAGRAMS);
    }

    private Channel open(NettyLoop loop, ChannelHandler codec, Consumer<Throwable> onError) {
        Channel socket = Platform.BEST.newDatagramSocket();
        Platform.BEST.configure(socket, options);
        socket.config()
                .setRecvByteBufAllocator(
                        new FixedRecvByteBufAllocator(LARGEST_PACKET).maxMessagesPerRead(PACKETS_PER_TURN));
        socket.pipeline()
                .addLast(new TurnFlush(loop))
                .addLast(CODEC, codec)
                .addLast(new ChannelInboundHandlerAdapter() {
                    @Override
                    public void exceptionCaught(ChannelHandlerContext context, Throwable error) {
                        onError.accept(error);
                    }
                });
        loop.netty().register(socket);
        return socket;
    }
}
