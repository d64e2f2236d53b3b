package dev.tickwire.examples.snake.room;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.examples.snake.rules.Settings;
import dev.tickwire.examples.snake.rules.SnakeWorld;
import dev.tickwire.lockstep.Lockstep;
import dev.tickwire.lockstep.LockstepOptions;
import dev.tickwire.lockstep.LockstepRoom;
import dev.tickwire.net.NetServer;
import java.time.Duration;

/** An arena. A timed match gathers players for a few seconds and then shuts its doors; an endless one never does. */
public final class SnakeRoom extends LockstepRoom {
    /** Tells a waiting player when the match will start, on the server's clock. */
    public record Countdown(long startNanos) {}

    /** The kinds of room. */
    public static final String TIMED = "timed";

    public static final String ENDLESS = "endless";

    public static final Protocol PROTOCOL =
            Protocol.builder().include(Lockstep.PROTOCOL).add(Countdown.class).build();

    private static final Duration GATHERING = Duration.ofSeconds(15);
    private static final int SPECTATORS = 32;

    private final boolean endless;

    private SnakeRoom(Settings settings, LockstepOptions options) {
        super(SnakeWorld.RULES.settings(settings), settings.snakes(), options);
        endless = settings.isEndless();
        rules().spectators(SPECTATORS).ownerStarts();
        if (endless) {
            rules().joinWhilePlaying(true).holdSeats(Duration.ofMinutes(2));
        }
    }

    /** Adds both kinds. The server runs the simulation too, so it takes no client's word for a score. */
    public static void install(NetServer.Builder server, Settings settings, LockstepOptions options) {
        LockstepOptions judged = options.tick(Settings.TICK).simulate(true);
        server.room(TIMED, () -> new SnakeRoom(settings, judged));
        server.room(ENDLESS, () -> new SnakeRoom(settings.endless(), judged));
    }

    @Override
    protected void onOpen() {
        if (!endless) {
            Countdown countdown = new Countdown(nowNanos() + GATHERING.toNanos());
            views(member -> countdown);
        }
        after(endless ? Duration.ZERO : GATHERING, this::start);
    }
}
