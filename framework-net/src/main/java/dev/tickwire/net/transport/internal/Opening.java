package dev.tickwire.net.transport.internal;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.ssl.NotSslRecordException;
import io.netty.handler.ssl.SslHandshakeCompletionEvent;
import io.netty.util.concurrent.Promise;
import java.io.IOException;

/** The end of a pipeline during a transport's own handshake. Whoever holds the promise closes a failed connection. */
abstract class Opening extends SimpleChannelInboundHandler<Object> {
    final NettyLoop loop;
    final Promise<NettyLink> opened;

    Opening(NettyLoop loop, Promise<NettyLink> opened) {
        super(Object.class);
        this.loop = loop;
        this.opened = opened;
    }

    /** Puts the link in this handler's place. */
    final void become(ChannelHandlerContext context, NettyLink link) {
        if (!opened.isDone()) {
            context.pipeline().replace(this, null, link);
            opened.setSuccess(link);
        }
    }

    final void fail(String why) {
        if (!opened.isDone()) {
            opened.setFailure(new IOException(why));
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable error) {
        if (error.getCause() instanceof NotSslRecordException) {
            fail("The peer does not speak TLS");
        } else {
            opened.tryFailure(error);
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        fail("The connection was closed during its handshake");
    }

    /** Waits for TLS alone. */
    static final class Tls extends Opening {
        Tls(NettyLoop loop, Promise<NettyLink> opened) {
            super(loop, opened);
        }

        @Override
        public void userEventTriggered(ChannelHandlerContext context, Object event) {
            if (event instanceof SslHandshakeCompletionEvent tls && tls.isSuccess()) {
                become(context, new LayeredLink(context.channel(), loop));
            }
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, Object message) {
            fail("Data came before the end of the handshake");
        }
    }
}
