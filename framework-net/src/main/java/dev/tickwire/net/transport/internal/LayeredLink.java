package dev.tickwire.net.transport.internal;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.ssl.SslHandler;
import org.jspecify.annotations.Nullable;

/** A link above decoders, such as TLS's, that hold bytes back until a whole record has come. */
class LayeredLink extends NettyLink {
    /** TLS answers some records by itself, such as key updates, and pays no heed to whether the peer is reading. */
    private static final int MAX_UNREAD_ANSWERS = 256 * 1024;

    private final @Nullable SslHandler tls;
    /** At most this much of what waits to be sent is from our own flushes. */
    private long ownBacklog;

    LayeredLink(Channel channel, NettyLoop loop) {
        super(channel, loop);
        this.tls = channel.pipeline().get(SslHandler.class);
    }

    /** The socket was read, whether or not anything came through, and that is a sign of life. */
    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        Receiver receiver = receiver();
        // Netty reports an endless backlog once our half is closed. Dropping the socket then would reset it, and the
        // peer would lose our last bytes.
        long backlog = channel.bytesBeforeWritable();
        if (backlog != Long.MAX_VALUE && backlog > ownBacklog + MAX_UNREAD_ANSWERS) {
            fail("The peer asks for answers and does not read them");
        } else if (receiver != null && channel.isActive()) {
            receiver.onBytes(loop.scratch, 0, 0);
        }
    }

    @Override
    public void flush() {
        long before = channel.bytesBeforeWritable();
        super.flush();
        ownBacklog = Math.min(before, ownBacklog) + channel.bytesBeforeWritable() - before;
    }

    @Override
    ChannelFuture writeLast() {
        return tls == null ? super.writeLast() : tls.closeOutbound();
    }

    @Override
    public boolean isEncrypted() {
        return tls != null;
    }
}
