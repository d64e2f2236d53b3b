package dev.tickwire.net.room;

import dev.tickwire.core.session.Session;
import org.jspecify.annotations.Nullable;

/** The attachment by which a session is in a room, or, with no member yet, on its way into one. */
record Membership(@Nullable Member member) {
    static @Nullable Member of(Session session) {
        Membership membership = session.attachment(Membership.class);
        return membership == null ? null : membership.member;
    }
}
