package dev.tickwire.net.wire;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.DelimiterBasedFrameDecoder;
import org.jspecify.annotations.Nullable;

/** Netty's decoder searches from the start on every read, which a frame that trickles in would make quadratic. */
final class DelimitedDecoder extends DelimiterBasedFrameDecoder {
    private final ByteBuf delimiter;
    private final int maxBytes;
    private int searched;

    DelimitedDecoder(int maxBytes, byte[] delimiter) {
        super(maxBytes, true, true, Unpooled.wrappedBuffer(delimiter));
        this.delimiter = Unpooled.wrappedBuffer(delimiter);
        this.maxBytes = maxBytes;
    }

    @Override
    protected @Nullable Object decode(ChannelHandlerContext context, ByteBuf in) throws Exception {
        ByteBuf fresh = in.slice(in.readerIndex() + searched, in.readableBytes() - searched);
        int mayBeDelimiter = delimiter.readableBytes() - 1;
        if (in.readableBytes() - mayBeDelimiter <= maxBytes && ByteBufUtil.indexOf(delimiter, fresh) < 0) {
            searched = Math.max(0, in.readableBytes() - mayBeDelimiter);
            return null;
        }
        searched = 0;
        return super.decode(context, in);
    }
}
