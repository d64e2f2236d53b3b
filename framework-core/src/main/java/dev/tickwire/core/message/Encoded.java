package dev.tickwire.core.message;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A message with its bytes. Every {@code send} takes one in place of a message, so many sends share one encoding. */
public final class Encoded {
    private final MessageType<?> type;
    private final Object message;
    private final byte @Nullable [] body;
    private final @Nullable Object key;
    private @Nullable Other other;

    Encoded(MessageType<?> type, Object message, byte @Nullable [] body) {
        this.type = type;
        this.message = message;
        this.body = body;
        this.key = type.keyOf(message);
    }

    /** For a peer with another wire format: the codec runs only if {@link #body} is called, and then each time. */
    public static Encoded lazily(MessageType<?> type, Object message) {
        return new Encoded(type, message, null);
    }

    public MessageType<?> type() {
        return type;
    }

    public Object message() {
        return message;
    }

    /** The codec's output. Do not change it. */
    public byte[] body() {
        return body != null ? body : type.encode(message);
    }

    /** See {@link MessageType#keyOf}. */
    public @Nullable Object key() {
        return key;
    }

    /** The message in another wire format, worked out once for each encoder. */
    public byte[] encodedBy(Function<Object, byte[]> encoder) {
        for (Other known = other; known != null; known = known.next) {
            if (known.encoder.equals(encoder)) {
                return known.bytes;
            }
        }
        byte[] bytes = encoder.apply(message);
        // Threads that race here only repeat the work.
        other = new Other(encoder, bytes, other);
        return bytes;
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Other(
            Function<Object, byte[]> encoder,
            byte[] bytes,
            @Nullable Other next) {}
}
