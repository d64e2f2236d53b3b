package dev.tickwire.bench.snake;

import dev.tickwire.examples.snake.room.SnakeRoom;
import dev.tickwire.examples.snake.rules.Settings;
import dev.tickwire.lockstep.CmdModule;
import dev.tickwire.net.room.Join;
import java.time.Duration;

/**
 * What a player without prediction sees at 5% packet loss.
 *
 * @param perMinute how often the picture stands still for longer than a frame
 * @param delayMillis how far the picture is behind the server, on average; the jitter buffer trades this for stalls
 */
record Stalls(double perMinute, double longestMillis, double delayMillis) {
    static Stalls over(String scheme, long seed, Duration time) {
        VirtualArena arena = new VirtualArena(scheme, seed);
        VirtualArena.Player player = arena.enter(Join.orCreate(SnakeRoom.ENDLESS), VirtualArena.LINK.withLoss(0.05));
        CmdModule<?, ?> cmd = player.bot().cmd();
        long tick = Settings.TICK.toMillis();
        long drawn = time.dividedBy(VirtualArena.DRAWN_FRAME);
        long stalls = 0;
        long longest = 0;
        long still = 0;
        long framesBehind = 0;
        double shown = 0;
        for (long i = 0; i < drawn; i++) {
            arena.network.advance(VirtualArena.DRAWN_FRAME);
            double now = cmd.frame() + (double) cmd.alpha();
            if (now > shown) {
                stalls += still > tick ? 1 : 0;
                still = 0;
                shown = now;
            } else {
                still += VirtualArena.DRAWN_FRAME.toMillis();
                longest = Math.max(longest, still);
            }
            framesBehind += arena.serverFrame(player) - cmd.frame();
        }
        return new Stalls(stalls * 60.0 / time.toSeconds(), (double) longest, (double) framesBehind * tick / drawn);
    }
}
