package dev.tickwire.net.wire;

import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.session.CloseReason;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Turns a protocol's messages into the frames of some other protocol, and back. Register one under a scheme with
 * {@code format(scheme, format)}, and its peers reach the same handlers and rooms as native ones.
 *
 * <p>Such a format has no handshake, so it has no resume and no request ids: a session's next message waits until the
 * last is answered, and a reply is an ordinary frame. One instance serves all sessions, on any thread.
 */
public interface WireFormat {
    Framing framing();

    /** Whether peers can be sent this type. Broadcasts of others skip them. */
    boolean accepts(Class<?> type);

    /** The content of one frame. {@link #framing()} adds the length or the delimiter. */
    byte[] encode(Object message);

    /**
     * Returns the message in a frame; or null to ignore it; or a {@link Refusal} to tell the peer. Throwing closes the
     * session. A frame that has to wait its turn may be decoded twice.
     */
    @Nullable
    Object decode(byte[] frame) throws IOException;

    /** A frame to send straight back instead of decoding this one, such as a pong. It does not wait its turn. */
    default byte @Nullable [] answer(byte[] frame) {
        return null;
    }

    /** The frame, if any, that tells a peer that its message, or what {@link #decode} returned, was refused. */
    default byte @Nullable [] refusal(Object message, Refusal refusal) {
        return null;
    }

    /** The frame, if any, that tells a peer why it is being closed. */
    default byte @Nullable [] farewell(CloseReason reason) {
        return null;
    }

    /** How long a peer may say nothing. By default, for as long as its connection lives. */
    default @Nullable Duration silence() {
        return null;
    }
}
