package dev.tickwire.net.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.handler.codec.FixedLengthFrameDecoder;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.netty.handler.codec.LineBasedFrameDecoder;
import java.nio.ByteOrder;
import java.util.Arrays;

/** How a {@link WireFormat} marks where each frame ends. */
public interface Framing {
    /** A new Netty decoder that yields each frame's content, and fails fast on one over {@code maxBytes}. */
    ByteToMessageDecoder newDecoder(int maxBytes);

    /** Adds the marks to a frame's content, or throws {@link IllegalArgumentException} if they cannot hold it. */
    byte[] wrap(byte[] content);

    /** Each frame opens with the length of its content, unsigned, in 1 to 4 bytes. */
    static Framing lengthPrefixed(int prefixBytes, ByteOrder order) {
        if (prefixBytes < 1 || prefixBytes > 4) {
            throw new IllegalArgumentException("A length prefix has 1 to 4 bytes, not " + prefixBytes);
        }
        return new Framing() {
            @Override
            public ByteToMessageDecoder newDecoder(int maxBytes) {
                return new LengthFieldBasedFrameDecoder(
                        order, maxBytes + prefixBytes, 0, prefixBytes, 0, prefixBytes, true);
            }

            @Override
            public byte[] wrap(byte[] content) {
                if (content.length >= 1L << (8 * prefixBytes)) {
                    throw new IllegalArgumentException(
                            "A length of " + content.length + " does not fit in " + prefixBytes + " bytes");
                }
                byte[] frame = new byte[prefixBytes + content.length];
                for (int i = 0; i < prefixBytes; i++) {
                    frame[order == ByteOrder.LITTLE_ENDIAN ? i : prefixBytes - 1 - i] =
                            (byte) (content.length >> (8 * i));
                }
                System.arraycopy(content, 0, frame, prefixBytes, content.length);
                return frame;
            }
        };
    }

    /** Every frame has the same length. */
    static Framing fixedLength(int length) {
        if (length < 1) {
            throw new IllegalArgumentException("A frame has at least 1 byte, not " + length);
        }
        return new Framing() {
            @Override
            public ByteToMessageDecoder newDecoder(int maxBytes) {
                return new FixedLengthFrameDecoder(length);
            }

            @Override
            public byte[] wrap(byte[] content) {
                if (content.length != length) {
                    throw new IllegalArgumentException("A frame has " + length + " bytes, not " + content.length);
                }
                return content;
            }
        };
    }

    /** Each frame ends with the delimiter, which its content may not hold. */
    static Framing delimited(String delimiter) {
        byte[] end = delimiter.getBytes(UTF_8);
        if (end.length == 0) {
            throw new IllegalArgumentException("A delimiter has at least 1 byte");
        }
        return new Framing() {
            @Override
            public ByteToMessageDecoder newDecoder(int maxBytes) {
                return delimiter.equals("\n")
                        ? new LineBasedFrameDecoder(maxBytes, true, true)
                        : new DelimitedDecoder(maxBytes, end);
            }

            @Override
            public byte[] wrap(byte[] content) {
                byte[] frame = Arrays.copyOf(content, content.length + end.length);
                System.arraycopy(end, 0, frame, content.length, end.length);
                // Otherwise one player's text could pass for a frame of its own.
                if (ByteBufUtil.indexOf(Unpooled.wrappedBuffer(end), Unpooled.wrappedBuffer(frame)) != content.length) {
                    throw new IllegalArgumentException("The content holds the delimiter; the format must escape it");
                }
                return frame;
            }
        };
    }

    /** Each frame is a line. Lines that arrive may also end in CRLF. */
    static Framing lines() {
        return delimited("\n");
    }
}
