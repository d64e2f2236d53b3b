package dev.tickwire.net.room.internal;

import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Session;
import dev.tickwire.net.room.Transfer;
import org.jspecify.annotations.Nullable;

/** Attached to a session from a redirect until the join that follows it. */
public enum Journey {
    LEAVING,
    STAYED,
    ARRIVED;

    private static final Refusal PENDING = Refusal.of(Transfer.Code.TRANSFER_PENDING, "");

    /** The first interceptor of a node: what a leaving client sent for its room must not be handled here. */
    public static @Nullable Refusal intercept(Session session, Object message) {
        if (session.attachment(Journey.class) != LEAVING) {
            return null;
        } else if (message instanceof Transfer.Stay) {
            session.attach(Journey.class, STAYED);
        } else if (message instanceof Transfer.Gone) {
            session.close(new CloseReason(CloseReason.Code.REPLACED, "The player moved to another server"));
        }
        return PENDING;
    }
}
