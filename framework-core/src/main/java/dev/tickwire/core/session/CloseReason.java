package dev.tickwire.core.session;

/**
 * Why a session or a connection ended.
 *
 * @param message a sentence that a player could be shown
 */
public record CloseReason(Code code, String message) {
    /** The kinds of ending. */
    public enum Code {
        /** One side chose to close. */
        CLOSED,
        KICKED,
        /** The same player came in on another session. */
        REPLACED,
        SHUTDOWN,
        /** The connection broke and did not resume. The last messages may not have arrived. */
        LOST,
        /** The peer fell too far behind what was sent to it. */
        TOO_SLOW,
        /** The peer sent bytes that are malformed or over a limit. */
        PROTOCOL_ERROR,
        VERSION_MISMATCH,
        SERVER_FULL,
        /** No connection could be made. */
        UNREACHABLE,
        /** The server's certificate is not the expected one. */
        UNTRUSTED
    }

    public static CloseReason kicked(String message) {
        return new CloseReason(Code.KICKED, message);
    }

    @Override
    public String toString() {
        return code + ": " + message;
    }
}
