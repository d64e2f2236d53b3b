package dev.tickwire.lockstep;

import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How a {@link LockstepRoom} runs its match. Each method checks its value and returns a changed copy. */
public final class LockstepOptions {
    Duration tick = Duration.ofMillis(60);
    int strictDelay;
    Duration waitLimit = Duration.ofSeconds(1);
    int checkEvery = 1;
    int snapshotEvery = 512;
    boolean simulate;

    @Nullable
    Long seed;

    @Nullable
    Path replayFolder;

    private LockstepOptions() {}

    public static LockstepOptions defaults() {
        return new LockstepOptions();
    }

    /** The length of a frame, from 1 ms to 10 s. The default is 60 ms. */
    public LockstepOptions tick(Duration tick) {
        require("tick in ms", tick.toMillis(), 1, 10_000);
        return with(copy -> copy.tick = tick);
    }

    /**
     * Makes the match strict: a command runs this many frames after the one its player had reached, and the room waits
     * for the slowest player. To run at full speed, {@code delay - 1} frames must outlast a round trip. By default a match is optimistic:
     * the room never waits, and a command takes the next frame.
     */
    public LockstepOptions strict(int delay) {
        require("The strict delay in frames", delay, 2, 256);
        return with(copy -> copy.strictDelay = delay);
    }

    /** How long a strict room waits for a player, before it goes on until that one catches up. The default is 1 s. */
    public LockstepOptions waitLimit(Duration limit) {
        require("waitLimit in ms", limit.toMillis(), 1, Duration.ofHours(1).toMillis());
        return with(copy -> copy.waitLimit = limit);
    }

    /**
     * How many frames lie between a client's snapshots and checksums. The default of 1 lets a desync report name the very
     * frame; raise it if the state is costly to copy.
     */
    public LockstepOptions checkEvery(int frames) {
        require("checkEvery", frames, 1, 1_024);
        return with(copy -> copy.checkEvery = frames);
    }

    /** About how many frames lie between the snapshots that the room keeps for joiners. The default is 512. */
    public LockstepOptions snapshotEvery(int frames) {
        require("snapshotEvery", frames, 1, 16_384);
        return with(copy -> copy.snapshotEvery = frames);
    }

    /** Whether the room runs the simulation too, and so trusts no client's checksum, snapshot or result. */
    public LockstepOptions simulate(boolean simulate) {
        return with(copy -> copy.simulate = simulate);
    }

    /** By default each match draws a seed of its own. */
    public LockstepOptions seed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    /** Writes a replay of each match, and of each desync, into this folder. */
    public LockstepOptions replays(Path folder) {
        return with(copy -> copy.replayFolder = folder);
    }

    private LockstepOptions with(Consumer<LockstepOptions> change) {
        LockstepOptions copy = new LockstepOptions();
        copy.tick = tick;
        copy.strictDelay = strictDelay;
        copy.waitLimit = waitLimit;
        copy.checkEvery = checkEvery;
        copy.snapshotEvery = snapshotEvery;
        copy.simulate = simulate;
        copy.seed = seed;
        copy.replayFolder = replayFolder;
        change.accept(copy);
        return copy;
    }

    private static void require(String what, long value, long least, long most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException("%s must be from %d to %d, not %d".formatted(what, least, most, value));
        }
    }
}
