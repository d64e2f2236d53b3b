package dev.tickwire.net.room;

import dev.tickwire.core.event.Subscription;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.internal.Endpoint;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The time in which a booked room waits for its players, and lets no others in. It runs on the room's loop. */
final class Gathering {
    private final OpenRoom open;
    private final Booking booking;
    private final Map<String, Booking.Place> vacant = new LinkedHashMap<>();
    private final Subscription deadline;

    Gathering(OpenRoom open, Booking booking) {
        this.open = open;
        this.booking = booking;
        this.deadline = open.timers.after(booking.patience(), this::end);
        booking.places().forEach(place -> vacant.put(Secrets.seatKey(open.id), place));
    }

    /** In the order of the places. */
    List<String> keys() {
        return List.copyOf(vacant.keySet());
    }

    /** Null if the key is not to a vacant place of this player's. */
    @Nullable
    Reply<Seat> claim(Endpoint session, Join join, String key) {
        Booking.Place place = keys().stream().anyMatch(known -> Secrets.same(known, key)) ? vacant.get(key) : null;
        if (place == null || join.spectator() || !Seating.samePlayer(place.player(), session.identity())) {
            return null;
        }
        vacant.remove(key);
        Reply<Seat> seat = open.seating.admit(session, join, place);
        if (vacant.isEmpty()) {
            deadline.cancel();
            open.guard(this::end);
        }
        return seat;
    }

    private void end() {
        open.gathering = null;
        open.seating.closeIfEmpty();
        if (!open.closed) {
            open.room.onGathered(booking);
        }
    }
}
