package dev.tickwire.net.transport.internal;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.ssl.SslHandler;
import org.jspecify.annotations.Nullable;

/** A link above decoders, such as TLS's, that hold bytes back until a whole record has come. */
class LayeredLink extends NettyLink {
    private final @Nullable SslHandler tls;

    LayeredLink(Channel channel, NettyLoop loop) {
        super(channel, loop);
        this.tls = channel.pipeline().get(SslHandler.class);
    }

    /** The socket was read, whether or not anything came through, and that is a sign of life. */
    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        Receiver receiver = receiver();
        if (receiver != null && channel.isActive()) {
            receiver.onBytes(loop.scratch, 0, 0);
        }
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
