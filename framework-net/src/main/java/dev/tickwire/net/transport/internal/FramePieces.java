package dev.tickwire.net.transport.internal;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.ContinuationWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrameDecoder;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * Decodes a client's WebSocket frames (RFC 6455, section 5.2), handing on each piece as a fragment when it arrives.
 * Netty's decoder gathers whole frames, in memory that the server's limits would not count.
 */
final class FramePieces extends ByteToMessageDecoder implements WebSocketFrameDecoder {
    private static final int CONTINUATION = 0;
    private static final int TEXT = 1;
    private static final int BINARY = 2;
    private static final int CLOSE = 8;
    private static final int PING = 9;
    private static final int PONG = 10;
    private static final int LONGEST_CONTROL = 125;

    private long mask;
    private int opcode;
    private boolean last;
    private long length;
    private long done;
    private boolean inFrame;
    private boolean inMessage;
    private boolean broken;

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
        if (broken) {
            in.skipBytes(in.readableBytes());
            return;
        }
        inFrame = inFrame || readHeader(in);
        int size = (int) Math.min(length - done, in.readableBytes());
        if (!inFrame || (done + size < length && (size == 0 || opcode >= CLOSE))) {
            return;
        }
        byte[] piece = new byte[size];
        in.readBytes(piece);
        unmask(piece);
        inFrame = done < length;
        out.add(frameOf(Unpooled.wrappedBuffer(piece), last && !inFrame));
        opcode = CONTINUATION;
    }

    private void unmask(byte[] piece) {
        long key = Long.rotateLeft(mask * 0x1_0000_0001L, 8 * (int) (done & 3));
        ByteBuffer words = ByteBuffer.wrap(piece);
        int at = 0;
        for (; at <= piece.length - Long.BYTES; at += Long.BYTES) {
            words.putLong(at, words.getLong(at) ^ key);
        }
        for (; at < piece.length; at++) {
            key = Long.rotateLeft(key, 8);
            piece[at] ^= (byte) key;
        }
        done += piece.length;
    }

    private WebSocketFrame frameOf(ByteBuf piece, boolean endsMessage) {
        return switch (opcode) {
            case TEXT -> new TextWebSocketFrame(endsMessage, 0, piece);
            case BINARY -> new BinaryWebSocketFrame(endsMessage, 0, piece);
            case CLOSE -> new CloseWebSocketFrame(true, 0, piece);
            case PING -> new PingWebSocketFrame(piece);
            case PONG -> new PongWebSocketFrame(piece);
            default -> new ContinuationWebSocketFrame(endsMessage, 0, piece);
        };
    }

    /** Reads nothing until the whole header is there. */
    private boolean readHeader(ByteBuf in) {
        if (in.readableBytes() < 2) {
            return false;
        }
        int first = in.getUnsignedByte(in.readerIndex());
        int second = in.getUnsignedByte(in.readerIndex() + 1);
        require((first & 0x70) == 0 && (second & 0x80) != 0, "A frame is unmasked or uses an extension");
        int shortLength = second & 0x7f;
        int lengthBytes = shortLength == 127 ? 8 : shortLength == 126 ? 2 : 0;
        if (in.readableBytes() < 2 + lengthBytes + Integer.BYTES) {
            return false;
        }
        in.skipBytes(2);
        length = lengthBytes == 8 ? in.readLong() : lengthBytes == 2 ? in.readUnsignedShort() : shortLength;
        mask = in.readUnsignedInt();
        done = 0;
        last = (first & 0x80) != 0;
        opcode = first & 0x0f;
        if (opcode >= CLOSE) {
            require(opcode <= PONG && last && shortLength <= LONGEST_CONTROL, "A control frame is malformed");
        } else {
            require(
                    opcode <= BINARY && length >= 0 && inMessage == (opcode == CONTINUATION),
                    "A data frame is malformed");
            inMessage = !last;
        }
        return true;
    }

    private void require(boolean condition, String otherwise) {
        if (!condition) {
            broken = true;
            throw new CorruptedWebSocketFrameException(WebSocketCloseStatus.PROTOCOL_ERROR, otherwise);
        }
    }
}
