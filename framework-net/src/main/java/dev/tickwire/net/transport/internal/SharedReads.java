package dev.tickwire.net.transport.internal;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.Unpooled;
import io.netty.channel.DefaultMaxMessagesRecvByteBufAllocator;
import java.nio.ByteBuffer;

/** Has Netty read a loop's sockets into one buffer, which needs no allocating and stays in the cache. */
final class SharedReads extends DefaultMaxMessagesRecvByteBufAllocator {

    /** So that one fast sender cannot keep the loop from the others. */
    static final int PER_TURN = 2;

    private final ByteBuf buffer;

    SharedReads(ByteBuffer memory) {
        super(PER_TURN);
        this.buffer = Unpooled.unreleasableBuffer(Unpooled.wrappedBuffer(memory));
    }

    @Override
    public ExtendedHandle newHandle() {
        return new MaxMessageHandle() {
            @Override
            public ByteBuf allocate(ByteBufAllocator unused) {
                return buffer.clear();
            }

            @Override
            public int guess() {
                return buffer.capacity();
            }
        };
    }
}
