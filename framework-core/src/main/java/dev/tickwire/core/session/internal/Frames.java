package dev.tickwire.core.session.internal;

import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.session.CloseReason;
import java.io.IOException;
import java.util.Arrays;

/**
 * The native wire, which docs/wire.md specifies. A frame is {@code varint length, varint type, body}, where the length
 * counts the type and the body.
 */
public final class Frames {
    static final int HELLO = 0;
    static final int WELCOME = 1;
    static final int CLOSE = 2;
    static final int ACK = 3;
    static final int PING = 4;
    static final int PONG = 5;
    static final int REQUEST = 6;
    static final int REPLY = 7;
    static final int REFUSAL = 8;
    /** Added to a type's place in the sender's table to make its id. */
    static final int FIRST_MESSAGE = 16;

    /** The most that a frame adds to a message: a request's type, id and inner type. */
    static final int MAX_OVERHEAD = 16;

    /** At three bytes a character, a code and a reason fit the smallest message limit. */
    private static final int MAX_REASON_CHARS = 256;

    private Frames() {}

    /** Whether frames of this type are counted, acknowledged and sent again. */
    static boolean isReliable(int type) {
        return type >= FIRST_MESSAGE || type == CLOSE || (type >= REQUEST && type <= REFUSAL);
    }

    /** A whole CLOSE frame, which also refuses a handshake. */
    public static byte[] close(CloseReason reason) {
        return new FrameWriter()
                .text(reason.code().name())
                .text(shorten(reason.message()))
                .frame(CLOSE);
    }

    static CloseReason readClose(FrameReader frame) throws IOException {
        String name = frame.text();
        CloseReason.Code code = Arrays.stream(CloseReason.Code.values())
                .filter(known -> known.name().equals(name))
                .findFirst()
                .orElse(CloseReason.Code.CLOSED);
        return new CloseReason(code, oneLine(frame.text()));
    }

    public static CloseReason malformed(Exception cause) {
        return new CloseReason(CloseReason.Code.PROTOCOL_ERROR, oneLine(String.valueOf(cause.getMessage())));
    }

    static FrameWriter refusalBody(long requestId, Refusal refusal) {
        return new FrameWriter().varint(requestId).text(refusal.code()).text(shorten(refusal.reason()));
    }

    /** Makes a peer's words safe for a log line. */
    static String oneLine(String text) {
        return shorten(text).replaceAll("\\p{Cc}", " ");
    }

    private static String shorten(String text) {
        return text.length() <= MAX_REASON_CHARS ? text : text.substring(0, MAX_REASON_CHARS - 1) + "…";
    }
}
