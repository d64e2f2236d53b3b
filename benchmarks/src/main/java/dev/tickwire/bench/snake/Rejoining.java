package dev.tickwire.bench.snake;

import dev.tickwire.examples.snake.room.SnakeRoom;
import dev.tickwire.net.room.Join;
import java.time.Duration;

/** Kills a player of an old match, again and again, and times each return with the seat key. */
final class Rejoining {
    private static final int RETURNS = 16;

    private final VirtualArena arena = new VirtualArena("tcp", 1);
    private VirtualArena.Player player = arena.enter(Join.orCreate(SnakeRoom.ENDLESS), VirtualArena.LINK);

    Rejoining(Duration age) {
        arena.network.advance(age);
    }

    /**
     * From connecting to being level with the match: the virtual time, which is the network's, plus the real time, which
     * is both ends' computing. The returns are spread over the gap between the room's snapshots.
     */
    double slowestMillis() {
        long slowest = 0;
        for (int i = 0; i < RETURNS; i++) {
            int slot = player.bot().cmd().slot();
            player.frames().cancel();
            arena.network.advance(Duration.ofSeconds(2));
            long began = arena.network.nowNanos() + System.nanoTime();
            player = arena.enter(Join.seat(player.seat().key()), VirtualArena.LINK);
            slowest = Math.max(slowest, arena.network.nowNanos() + System.nanoTime() - began);
            if (player.bot().cmd().slot() != slot
                    || arena.serverFrame(player) - player.bot().cmd().frame() > 5) {
                throw new IllegalStateException("The player is not back in the same slot, level with the match");
            }
        }
        return slowest / 1e6;
    }
}
