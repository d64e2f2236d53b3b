package dev.tickwire.core.session;

/**
 * What became of a message given to {@code send}.
 *
 * @param reason empty for {@link Status#QUEUED}
 */
public record SendResult(Status status, String reason) {
    /** The outcomes. Only the first two leave the message on its way. */
    public enum Status {
        QUEUED,
        /** Queued, but the peer is falling behind. Wait for {@code whenDrained()} before you send much more. */
        BACKED_UP,
        /** The peer does not know this type. */
        NOT_ACCEPTED,
        /** The peer has a lower size limit than ours, and the message is over it. */
        TOO_LARGE,
        /** A {@code LATEST} message had a new key, and too many keys are waiting already. */
        TOO_MANY_KEYS,
        /** The session is over. */
        CLOSED
    }

    public boolean isQueued() {
        return status == Status.QUEUED || status == Status.BACKED_UP;
    }

    public boolean isBackedUp() {
        return status == Status.BACKED_UP;
    }
}
