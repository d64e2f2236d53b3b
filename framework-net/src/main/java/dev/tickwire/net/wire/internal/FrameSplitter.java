package dev.tickwire.net.wire.internal;

import dev.tickwire.core.session.internal.MemoryBudget;
import dev.tickwire.net.wire.Framing;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.embedded.EmbeddedChannel;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Runs one of Netty's frame decoders apart from any socket, so that a format works on every kind of link. */
final class FrameSplitter {
    private final EmbeddedChannel decoder;
    private final MemoryBudget budget;
    /** Decoded one at a time, so that a paused session holds bytes and not a great many small frames. */
    private final Queue<ByteBuf> unread = new ArrayDeque<>(2);

    private volatile long held;
    private long inDecoder;
    private int lastChunk;

    FrameSplitter(Framing framing, int maxBytes, MemoryBudget budget) {
        this.decoder = new EmbeddedChannel(framing.newDecoder(maxBytes));
        this.budget = budget;
    }

    void feed(byte[] bytes, int offset, int length) {
        if (length > 0) {
            unread.add(Unpooled.copiedBuffer(bytes, offset, length));
            account(length);
        }
    }

    /** Throws Netty's {@code DecoderException} for a frame that is too long. */
    byte @Nullable [] next() {
        ByteBuf frame = decoder.readInbound();
        while (frame == null && !unread.isEmpty()) {
            ByteBuf chunk = unread.remove();
            lastChunk = chunk.readableBytes();
            inDecoder += lastChunk;
            decoder.writeInbound(chunk);
            frame = decoder.readInbound();
        }
        if (frame == null) {
            return null;
        }
        // A frame ended in the last chunk, so the decoder keeps no more than that.
        account(lastChunk - inDecoder);
        inDecoder = lastChunk;
        try {
            return ByteBufUtil.getBytes(frame);
        } finally {
            frame.release();
        }
    }

    long heldBytes() {
        return held;
    }

    void close() {
        unread.clear();
        account(-held);
        // Closing decodes the rest, and may object to it.
        decoder.pipeline().addLast(new Discard());
        decoder.releaseInbound();
        decoder.close();
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Only the loop writes.
    private void account(long change) {
        held += change;
        budget.add(change);
    }

    private static final class Discard extends SimpleChannelInboundHandler<Object> {
        @Override
        protected void channelRead0(ChannelHandlerContext context, Object frame) {}

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {}
    }
}
