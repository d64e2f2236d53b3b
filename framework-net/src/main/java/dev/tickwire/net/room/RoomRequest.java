package dev.tickwire.net.room;

import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Request;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The built-in requests beside {@link Join}. Send them with {@code net.request(…)}. */
public sealed interface RoomRequest {
    /**
     * Asks for public rooms, oldest first.
     *
     * @param kind null for all kinds
     * @param after 0, or the last page's {@link Page#next()}
     * @param limit from 1 to 100; 0 means 100
     */
    record ListRooms(@Nullable String kind, int after, int limit) implements RoomRequest, Request<Page> {
        public static ListRooms firstPage(String kind) {
            return new ListRooms(kind, 0, 0);
        }
    }

    record Leave() implements RoomRequest, Request<Done> {}

    record Ready(boolean ready) implements RoomRequest, Request<Done> {}

    record ChooseTeam(int team) implements RoomRequest, Request<Done> {}

    /** For the owner. */
    record Start() implements RoomRequest, Request<Done> {}

    /** For the owner. */
    record Kick(int memberId) implements RoomRequest, Request<Done> {}

    /** Does nothing. It waits its turn on the thread that runs the session's handlers, so it times that round trip. */
    record Ping() implements RoomRequest, Request<Done> {}

    /**
     * One page of rooms.
     *
     * @param next where the next page begins, or 0 if this is the last
     */
    record Page(List<RoomInfo> rooms, int next) {}
}
