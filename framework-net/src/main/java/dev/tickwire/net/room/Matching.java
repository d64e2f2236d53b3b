package dev.tickwire.net.room;

import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Request;

/** What a client and a matchmaker say to each other. {@code MatchSearch} speaks it for a Java client. */
public sealed interface Matching {
    /** Enters the queue. Unless it is refused or cancelled, one {@link Found} or {@link Ended} with its id comes. */
    record Find(int searchId, String mode, int teamSize) implements Matching, Request<Done> {}

    record Cancel(int searchId) implements Matching {}

    /** A place is booked. Take it with {@link Join#seat}. */
    record Found(int searchId, String seatKey) implements Matching {
        @Override
        public String toString() {
            return "Found";
        }
    }

    record Ended(int searchId, Refusal why) implements Matching {}
}
