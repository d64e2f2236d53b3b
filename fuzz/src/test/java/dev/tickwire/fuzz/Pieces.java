package dev.tickwire.fuzz;

import dev.tickwire.core.message.MessageType;
import dev.tickwire.core.message.Protocol;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** An input as a series of pieces, each a byte that says what it is, two bytes of length, and that many bytes. */
final class Pieces {
    @SuppressWarnings("ArrayRecordComponent")
    record Piece(int kind, byte[] bytes) {}

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    static List<Piece> split(byte[] input) {
        List<Piece> pieces = new ArrayList<>();
        for (int at = 0; at + 2 < input.length && pieces.size() < 32; ) {
            int end = Math.min(input.length, at + 3 + ByteBuffer.wrap(input).getChar(at + 1));
            pieces.add(new Piece(input[at] & 0xff, Arrays.copyOfRange(input, at + 3, end)));
            at = end;
        }
        return pieces;
    }

    /** Gives each piece that decodes, as the type whose index is its kind. */
    static void messages(byte[] input, Protocol protocol, Consumer<Object> out) {
        for (Piece piece : split(input)) {
            MessageType<?> type =
                    protocol.types().get(piece.kind % protocol.types().size());
            Object message;
            try {
                message = type.codec().decode(piece.bytes, 0, piece.bytes.length);
            } catch (IOException malformed) {
                continue;
            }
            out.accept(message);
        }
    }

    Pieces add(int kind, byte[] bytes) {
        out.write(kind);
        out.write(bytes.length >> 8);
        out.write(bytes.length);
        out.writeBytes(bytes);
        return this;
    }

    Pieces add(Protocol protocol, Object message) {
        return add(protocol.typeOf(message).index(), protocol.encode(message).body());
    }

    byte[] join() {
        return out.toByteArray();
    }
}
