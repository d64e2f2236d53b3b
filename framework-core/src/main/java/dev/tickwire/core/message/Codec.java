package dev.tickwire.core.message;

import java.io.IOException;
import java.util.Arrays;
import java.util.function.Function;

/** Turns messages of one type into bytes and back. Several threads may call it at once. */
public interface Codec<T> {
    byte[] encode(T message);

    /**
     * Reads one message. The array is reused afterwards, so copy what you keep. Any exception marks the bytes as
     * malformed, which closes the session that sent them.
     */
    T decode(byte[] bytes, int offset, int length) throws IOException;

    /** A codec made of two functions. The decoder gets an array of its own. */
    static <T> Codec<T> of(Function<T, byte[]> encoder, Function<byte[], T> decoder) {
        return new Codec<>() {
            @Override
            public byte[] encode(T message) {
                return encoder.apply(message);
            }

            @Override
            public T decode(byte[] bytes, int offset, int length) {
                return decoder.apply(Arrays.copyOfRange(bytes, offset, offset + length));
            }
        };
    }
}
