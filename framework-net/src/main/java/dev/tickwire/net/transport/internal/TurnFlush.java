package dev.tickwire.net.transport.internal;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPromise;

/** Gathers the packets of all the connections on a UDP socket into one flush at the end of the loop's turn. */
final class TurnFlush extends ChannelOutboundHandlerAdapter {
    private final NettyLoop loop;
    private boolean due;

    TurnFlush(NettyLoop loop) {
        this.loop = loop;
    }

    @Override
    public void flush(ChannelHandlerContext context) {
        if (!context.channel().isWritable()) {
            context.flush();
        } else if (!due) {
            due = true;
            // Queued twice, to come behind the sessions that will write in this turn.
            loop.afterTurn(() -> loop.afterTurn(() -> {
                due = false;
                context.flush();
            }));
        }
    }

    /** Removing the codec makes it say goodbye on each of its connections, which needs the socket. */
    @Override
    public void close(ChannelHandlerContext context, ChannelPromise promise) {
        if (context.pipeline().get(QuicTransport.CODEC) != null) {
            context.pipeline().remove(QuicTransport.CODEC);
        }
        context.flush().close(promise);
    }
}
