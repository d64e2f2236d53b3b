package dev.tickwire.net.room;

import dev.tickwire.core.session.Identity;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A room's players, chosen before they come: see {@link Rooms#book}.
 *
 * @param teamSize what the players asked for. The teams may be short of it
 * @param patience how long the room waits for them
 */
public record Booking(String mode, int teamSize, List<Place> places, Duration patience) {
    /**
     * One player's place.
     *
     * @param player who alone may take it; null for whoever has its key
     * @param team from 1
     */
    public record Place(@Nullable Identity player, int team) {}
}
