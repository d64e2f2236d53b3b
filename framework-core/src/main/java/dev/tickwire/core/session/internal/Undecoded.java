package dev.tickwire.core.session.internal;

import dev.tickwire.core.message.MessageType;
import java.io.IOException;
import java.util.Objects;

/**
 * A message that waits in an inbox as its bytes. That is what it is counted as, and a list of empty records takes tens of
 * times as much once decoded.
 */
public final class Undecoded implements Runnable {
    /** Decodes bytes that it keeps. */
    public interface Decoder {
        Object decode() throws IOException;
    }

    private final Driver driver;
    private final MessageType<?> type;
    private final long requestId;
    private final Decoder decoder;

    public Undecoded(Driver driver, MessageType<?> type, long requestId, Decoder decoder) {
        this.driver = driver;
        this.type = type;
        this.requestId = requestId;
        this.decoder = decoder;
    }

    static Object decode(MessageType<?> type, byte[] body) throws IOException {
        return Objects.requireNonNull(type.codec().decode(body, 0, body.length), "its codec returned null");
    }

    static IOException malformed(MessageType<?> type, Exception cause) {
        return new IOException("A malformed " + type + ": " + cause.getMessage(), cause);
    }

    @Override
    public void run() {
        Object message;
        try {
            message = decoder.decode();
        } catch (IOException | RuntimeException e) {
            driver.abort(Frames.malformed(malformed(type, e)));
            return;
        }
        driver.inbox.deliverQueued(type, message, requestId);
    }
}
