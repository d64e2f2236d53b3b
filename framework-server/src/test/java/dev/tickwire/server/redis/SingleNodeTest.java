package dev.tickwire.server.redis;

import dev.tickwire.net.room.RoomDirectory;
import dev.tickwire.server.account.Presence;
import dev.tickwire.server.matchmaking.MatchQueue;
import java.time.Duration;

class SingleNodeTest extends SharingContract {
    private long now;

    SingleNodeTest() {
        one = new End(RoomDirectory.inMemory(), MatchQueue.inMemory(() -> now), Presence.inMemory());
        two = one;
    }

    @Override
    void pass(Duration time) {
        now += time.toNanos();
    }
}
