package dev.tickwire.net.room;

import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.Session;

/**
 * How often a client may ask for something that every member of a room is then told of. At the ordinary inbound rate, it
 * could fill the queues of those on slow links until they were closed.
 */
final class ChangeAllowance {
    private static final long COST_NANOS = 100_000_000;
    private static final int BURST = 100;

    private long paidAt;

    private ChangeAllowance(long now) {
        paidAt = now;
    }

    /** Only for the session's own handlers, which run one at a time. */
    static boolean take(Session session, long now) {
        ChangeAllowance allowance = session.attachment(ChangeAllowance.class);
        if (allowance == null) {
            allowance = new ChangeAllowance(now);
            session.attach(ChangeAllowance.class, allowance);
        }
        boolean allowed = allowance.paidAt - now < BURST * COST_NANOS;
        if (allowed) {
            allowance.paidAt = Math.max(allowance.paidAt, now) + COST_NANOS;
        }
        return allowed;
    }

    static <T> Reply<T> tooOften() {
        return Reply.refuse(RoomRefusal.TOO_OFTEN, "You are doing that too often; wait a moment");
    }
}
