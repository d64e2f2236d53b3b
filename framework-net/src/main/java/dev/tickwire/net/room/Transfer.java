package dev.tickwire.net.room;

import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Request;
import java.util.List;

/** How a client follows its {@link Join} to another server of a {@link Cluster}. A game never handles these. */
public sealed interface Transfer {
    /** From the old server, before it refuses the join as {@link Code#TRANSFER_BEGUN}. */
    record Redirect(List<String> addresses, String ticket) implements Transfer {
        @Override
        public String toString() {
            return "Redirect" + addresses;
        }
    }

    /** To the new server, which gives the session the identity that the old one knew. */
    record Arrive(String ticket) implements Transfer, Request<Done> {
        @Override
        public String toString() {
            return "Arrive";
        }
    }

    /** To the old server, after arriving. It closes the session. */
    record Gone() implements Transfer {}

    /** To the old server, if arriving failed. It handles messages again, and keeps the next join to itself. */
    record Stay() implements Transfer {}

    /** Refusals that mean "send this again, to the server that you settle on". */
    enum Code {
        TRANSFER_BEGUN,
        /** For all that came behind the join. */
        TRANSFER_PENDING
    }
}
