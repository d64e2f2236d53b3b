package dev.tickwire.core.message;

import java.util.Objects;

/**
 * Why a request got no reply.
 *
 * @param code for programs: the name of an enum constant, the framework's or the game's
 * @param reason for people: a sentence that a player could be shown
 */
public record Refusal(String code, String reason) {
    /** The codes that any request can meet. */
    public enum Code {
        /** The handler said no, and gave no code of its own. */
        REFUSED,
        /** No answer came in time. The server may still have acted. */
        TIMED_OUT,
        /** The session ended first. The server may still have acted. */
        SESSION_LOST,
        /** The server does not know the type, or has no handler for it where the player is. */
        UNHANDLED,
        /** The request is larger than the server takes. */
        TOO_LARGE,
        /** The handler threw. The server's log has the cause. */
        FAILED
    }

    public Refusal {
        Objects.requireNonNull(code, "code");
        Objects.requireNonNull(reason, "reason");
    }

    public static Refusal of(Enum<?> code, String reason) {
        return new Refusal(code.name(), reason);
    }

    public boolean is(Enum<?> code) {
        return this.code.equals(code.name());
    }
}
