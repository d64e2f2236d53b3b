package dev.tickwire.net.transport.internal;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicConnectionCloseEvent;
import io.netty.handler.codec.quic.QuicDatagramExtensionEvent;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.handler.codec.quic.QuicStreamType;
import io.netty.util.ReferenceCountUtil;
import io.netty.util.concurrent.Future;
import io.netty.util.concurrent.Promise;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.PortUnreachableException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One QUIC connection, which lives as long as its only stream. The client opens that, and the server sees it with its first bytes. */
final class QuicConnection extends ChannelInboundHandlerAdapter {
    private final NettyLoop loop;
    private final Promise<NettyLink> opened;
    private @Nullable QuicLink link;
    private int maxDatagram;

    QuicConnection(NettyLoop loop, Promise<NettyLink> opened) {
        this.loop = loop;
        this.opened = opened;
    }

    void dial(Channel socket, InetSocketAddress to) {
        Future<QuicChannel> connecting = QuicChannel.newBootstrap(socket)
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, 0)
                .handler(this)
                .remoteAddress(to)
                .connect();
        // Later, since Netty has not yet said how large a datagram may be.
        then(
                connecting,
                connection -> loop.execute(() -> {
                    connection.closeFuture().addListener(closed -> loop.execute(socket::close));
                    then(connection.createStream(QuicStreamType.BIDIRECTIONAL, null), this::adopt);
                }));
    }

    private <T> void then(Future<T> step, Consumer<T> next) {
        step.addListener(done -> {
            if (step.isSuccess()) {
                next.accept(step.getNow());
            } else {
                end(step.cause());
            }
        });
    }

    private void adopt(QuicStreamChannel stream) {
        QuicChannel connection = stream.parent();
        if (link != null || opened.isDone() || !connection.isActive()) {
            loop.execute(connection::close);
            return;
        }
        // So the peer's end of stream, which comes behind its last byte, closes the stream and then the connection.
        stream.config().setAllowHalfClosure(false);
        stream.closeFuture().addListener(closed -> loop.execute(connection::close));
        link = new QuicLink(stream, loop, maxDatagram);
        stream.pipeline().addLast(link);
        opened.setSuccess(link);
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (message instanceof QuicStreamChannel stream) {
            // Registering starts to read, so the link must have its receiver by then.
            adopt(stream);
            if (link != null && link.channel == stream && stream.isOpen()) {
                loop.netty().register(stream);
            }
            return;
        }
        try {
            if (link != null) {
                link.onDatagram((ByteBuf) message);
            }
        } finally {
            ReferenceCountUtil.release(message);
        }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof QuicDatagramExtensionEvent datagrams) {
            maxDatagram = Math.max(0, datagrams.maxLength());
        } else if (event instanceof QuicConnectionCloseEvent) {
            loop.execute(context::close);
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable error) {
        end(error);
    }

    void onSocketError(Throwable error) {
        end(error instanceof PortUnreachableException ? new IOException("Connection refused") : error);
    }

    @Override
    public void channelUnregistered(ChannelHandlerContext context) {
        if (link == null) {
            end(new IOException("The connection was closed during its handshake"));
        }
    }

    /** Later, since closing frees native state that Netty may be in the middle of using. */
    private void end(Throwable error) {
        loop.execute(() -> {
            if (link == null) {
                opened.tryFailure(error);
            } else {
                link.fail(Failures.describe(error));
            }
        });
    }
}
