package dev.tickwire.net.transport.internal;

import dev.tickwire.core.event.Subscription;
import dev.tickwire.core.session.Link;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.channel.socket.DuplexChannel;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The end of a Netty pipeline, as a {@link Link}. As it stands it is plain TCP; other transports extend it. */
class NettyLink extends ChannelInboundHandlerAdapter implements Link {
    private static final Duration CLOSING_TIME = Duration.ofSeconds(5);
    /** Room for the acknowledgement and heartbeat that follow the messages. */
    private static final int HEADROOM = 64;

    final Channel channel;
    final NettyLoop loop;
    private @Nullable Receiver receiver;
    private @Nullable ByteBuf pending;
    private boolean paused;
    private String cause = "The connection was closed";

    NettyLink(Channel channel, NettyLoop loop) {
        this.channel = channel;
        this.loop = loop;
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        loop.countLinks(1);
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        loop.countLinks(-1);
        dropPending();
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        ByteBuf bytes = (ByteBuf) message;
        try {
            deliver(bytes);
        } finally {
            bytes.release();
        }
    }

    final void deliver(ByteBuf bytes) {
        while (receiver != null && bytes.isReadable()) {
            int length = Math.min(bytes.readableBytes(), loop.scratch.length);
            bytes.readBytes(loop.scratch, 0, length);
            receiver.onBytes(loop.scratch, 0, length);
        }
    }

    final @Nullable Receiver receiver() {
        return receiver;
    }

    /** Whether the peer is a web page, whose stream is lines of JSON. */
    boolean isText() {
        return false;
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        if (channel.isWritable()) {
            tell(Receiver::onWritable);
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable error) {
        fail(Failures.describe(error));
    }

    final void fail(String why) {
        cause = why;
        drop(channel);
    }

    /** Closes beneath the channel's handlers, since TLS would wait to say goodbye. */
    static void drop(Channel channel) {
        ChannelHandlerContext lowest = channel.pipeline().firstContext();
        (lowest == null ? channel : lowest).close();
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        reportClosed(cause);
    }

    /** Comes only on a socket that allows half-closure. Output works until the receiver closes the link. */
    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof ChannelInputShutdownEvent) {
            reportClosed(cause);
        }
    }

    final void reportClosed(String why) {
        tell(last -> {
            receiver = null;
            last.onClosed(why);
        });
    }

    /** Later, since Netty may raise these events from inside a write. */
    private void tell(Consumer<Receiver> event) {
        loop.execute(() -> {
            if (receiver != null) {
                event.accept(receiver);
            }
        });
    }

    @Override
    public void setReceiver(Receiver receiver) {
        this.receiver = receiver;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        if (!channel.isOpen()) {
            return;
        }
        if (pending == null) {
            pending = channel.alloc().ioBuffer(length + HEADROOM);
        }
        pending.writeBytes(bytes, offset, length);
    }

    @Override
    public void flush() {
        ByteBuf bytes = pending;
        if (bytes != null) {
            pending = null;
            send(bytes);
        }
    }

    /** Writes and flushes a piece of the stream, and releases it. */
    void send(ByteBuf bytes) {
        channel.writeAndFlush(bytes, channel.voidPromise());
    }

    @Override
    public boolean isWritable() {
        return channel.isWritable();
    }

    @Override
    public void pauseReading(boolean pause) {
        paused = pause;
        if (pause) {
            channel.config().setAutoRead(false);
        } else {
            loop.execute(() -> channel.config().setAutoRead(wantsReadEvents()));
        }
    }

    final boolean isPaused() {
        return paused;
    }

    boolean wantsReadEvents() {
        return !paused;
    }

    /**
     * Closing a socket with unread input resets it, and the peer may then lose our last bytes. So we close only our
     * half, and read until the peer closes its own.
     */
    @Override
    public void close() {
        receiver = null;
        closeOurHalf();
    }

    final void closeOurHalf() {
        pauseReading(false);
        flush();
        writeLast().addListener(written -> {
            DuplexChannel halves = (DuplexChannel) channel;
            if (halves.isInputShutdown()) {
                drop(channel);
            } else {
                halves.shutdownOutput();
            }
        });
        Subscription deadline = loop.after(CLOSING_TIME, () -> drop(channel));
        channel.closeFuture().addListener(closed -> loop.runInLoop(deadline::cancel));
    }

    /** Writes the transport's own goodbye, if it has one. The future is done when all before it is written too. */
    ChannelFuture writeLast() {
        return channel.writeAndFlush(Unpooled.EMPTY_BUFFER);
    }

    @Override
    public void abort() {
        receiver = null;
        dropPending();
        drop(channel);
    }

    private void dropPending() {
        if (pending != null) {
            pending.release();
            pending = null;
        }
    }

    @Override
    public InetAddress remoteHost() {
        return ((InetSocketAddress) channel.remoteAddress()).getAddress();
    }

    @Override
    public boolean isEncrypted() {
        return false;
    }
}
