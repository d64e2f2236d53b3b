package dev.tickwire.bench.server;

import com.google.protobuf.UnsafeByteOperations;
import dev.tickwire.bench.common.Control;
import dev.tickwire.bench.common.Kind;
import dev.tickwire.bench.common.Messages.Packet;
import dev.tickwire.bench.common.Scene;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.protobuf.ProtobufDecoder;
import io.netty.handler.codec.protobuf.ProtobufEncoder;
import io.netty.handler.codec.protobuf.ProtobufVarint32FrameDecoder;
import io.netty.handler.codec.protobuf.ProtobufVarint32LengthFieldPrepender;
import io.netty.handler.flush.FlushConsolidationHandler;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.ScheduledExecutorService;

/** Netty with its protobuf codecs on one loop. Arguments: the scene, then {@code tuned} for the hand-tuned one. */
public final class NettyServer extends PeerGame<Channel, Packet> {
    private final boolean windowed;

    private NettyServer(Scene scene) {
        super(scene);
        this.windowed = scene == Scene.WINDOWED;
    }

    public static void main(String[] args) throws IOException {
        Scene scene = Scene.valueOf(args[0]);
        boolean tuned = args.length > 1;
        if (tuned && scene.hasRooms()) {
            // Spares the loop arming a timer on every wait.
            System.setProperty("io.netty.channel.epoll.epollWaitThreshold", "0");
        }
        NettyServer game = new NettyServer(scene);
        ChannelHandler[] shared = {
            new ProtobufDecoder(Packet.getDefaultInstance()),
            new ProtobufVarint32LengthFieldPrepender(),
            new ProtobufEncoder(),
            game.new Receiver()
        };
        Channel listener = new ServerBootstrap()
                .group(new MultiThreadIoEventLoopGroup(
                        1, tuned ? EpollIoHandler.newFactory() : NioIoHandler.newFactory()))
                .channel(tuned ? EpollServerSocketChannel.class : NioServerSocketChannel.class)
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childHandler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        if (tuned && (scene == Scene.PIPELINED || scene == Scene.RELAY)) {
                            channel.pipeline().addLast(new FlushConsolidationHandler(256, scene == Scene.RELAY));
                        }
                        channel.pipeline()
                                .addLast(new ProtobufVarint32FrameDecoder())
                                .addLast(shared);
                    }
                })
                .bind(Control.HOST, 0)
                .syncUninterruptibly()
                .channel();
        Control.serve(((InetSocketAddress) listener.localAddress()).getPort(), game::start);
    }

    @Override
    protected Packet frameOf(byte[] body) {
        return Packet.newBuilder()
                .setKind(Kind.FRAME.id())
                .setBody(UnsafeByteOperations.unsafeWrap(body))
                .build();
    }

    @Override
    protected byte[] bodyOf(Packet packet) {
        return packet.getBody().toByteArray();
    }

    @Override
    protected void send(Channel channel, Packet packet) {
        if (windowed) {
            channel.write(packet, channel.voidPromise());
        } else {
            channel.writeAndFlush(packet, channel.voidPromise());
        }
    }

    @Override
    protected void flush(Channel channel) {
        channel.flush();
    }

    @Override
    protected ScheduledExecutorService timerOf(Channel channel) {
        return channel.eventLoop();
    }

    @ChannelHandler.Sharable
    private final class Receiver extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext context, Object message) {
            Packet packet = (Packet) message;
            receive(context.channel(), Kind.withId(packet.getKind()), packet);
        }
    }
}
