package dev.tickwire.lockstep.sim;

import dev.tickwire.lockstep.math.GameRandom;
import dev.tickwire.lockstep.sim.internal.Values;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Tests that a simulation is deterministic and that its snapshot is complete.
 *
 * <pre>{@code
 * Determinism.check(RULES, 2_000, random -> new Steer(random.nextInt(360)));
 * }</pre>
 */
public final class Determinism<C, S> {
    private static final int SLOTS = 4;
    private static final int LONGEST_ROLLBACK = 10;

    private final Rules<C, ?, ?> rules;
    private final Supplier<Simulation<C, S>> factory;
    private final Function<GameRandom, ? extends C> commands;
    private final GameRandom random = new GameRandom(1);
    private final SeatChange.Kind[] seats = new SeatChange.Kind[SLOTS];

    private Determinism(
            Rules<C, ?, ?> rules, Supplier<Simulation<C, S>> factory, Function<GameRandom, ? extends C> commands) {
        this.rules = rules;
        this.factory = factory;
        this.commands = commands;
    }

    /**
     * Plays four players, who come and go, for that many frames or until the match finishes. A straight run is compared
     * with a second one, with one that keeps mispredicting and rolling back, and with new simulations that join from an
     * encoded snapshot.
     *
     * @param commands makes a random command
     * @throws AssertionError naming the frame, the field and the likely cause
     */
    public static <C, T, S, W extends Simulation<C, S>> void check(
            Rules<C, T, W> rules, int frames, Function<GameRandom, ? extends C> commands) {
        Start<T> start = new Start<>(1, SLOTS, rules.settings());
        new Determinism<C, S>(rules, () -> rules.create(start), commands).run(frames);
    }

    private void run(int frames) {
        Simulation<C, S> straight = factory.get();
        Simulation<C, S> twin = factory.get();
        Simulation<C, S> rolled = factory.get();
        for (long done = 0; done < frames; ) {
            int span = 1 + random.nextInt(LONGEST_ROLLBACK);
            S before = rolled.snapshot();
            S copy = copied(before, rules.stateType());
            mispredict(rolled, done, span);
            compare(done, copy, before, "step() changed an earlier snapshot: snapshot() must copy");
            rolled.restore(before);
            Simulation<C, S> joiner = factory.get();
            joiner.restore(copied(before, rules.stateType()));
            for (int i = 0; i < span; i++) {
                Frame<C> frame = frame(++done, seatChanges(done));
                List.of(straight, twin, rolled, joiner).forEach(each -> each.step(frame));
                S state = straight.snapshot();
                compare(
                        done,
                        state,
                        twin.snapshot(),
                        "two plain runs differ: look for a clock, unseeded randomness, hash order or static state");
                compare(
                        done,
                        state,
                        rolled.snapshot(),
                        "a rollback changed the game: snapshot() or restore() misses something");
                compare(
                        done,
                        state,
                        joiner.snapshot(),
                        "a late joiner differs: snapshot() or restore() misses something");
                if (frame.result().isPresent()) {
                    return;
                }
            }
            compare(done, copy, before, "step() changed a snapshot after it was restored: restore() must copy");
        }
    }

    private void mispredict(Simulation<C, S> simulation, long done, int span) {
        for (int i = 1; i <= span; i++) {
            Frame<C> guess = frame(done + i, List.of());
            simulation.step(guess);
            if (guess.result().isPresent()) {
                return;
            }
        }
    }

    private List<SeatChange> seatChanges(long number) {
        List<SeatChange> changes = new ArrayList<>();
        for (int slot = 0; slot < SLOTS; slot++) {
            if (number == 1 || random.nextInt(isPlaying(slot) ? 300 : 30) == 0) {
                seats[slot] = number == 1 ? SeatChange.Kind.JOINED : after(seats[slot]);
                changes.add(new SeatChange(slot, seats[slot], "Player " + slot));
            }
        }
        return changes;
    }

    private SeatChange.Kind after(SeatChange.Kind last) {
        if (last == SeatChange.Kind.LEFT) {
            return SeatChange.Kind.JOINED;
        } else if (random.nextInt(3) == 0) {
            return SeatChange.Kind.LEFT;
        }
        return last == SeatChange.Kind.AWAY ? SeatChange.Kind.BACK : SeatChange.Kind.AWAY;
    }

    private boolean isPlaying(int slot) {
        return seats[slot] == SeatChange.Kind.JOINED || seats[slot] == SeatChange.Kind.BACK;
    }

    private Frame<C> frame(long number, List<SeatChange> changes) {
        List<Command<C>> given = new ArrayList<>();
        for (int slot = 0; slot < SLOTS; slot++) {
            for (int left = isPlaying(slot) ? random.nextInt(3) : 0; left > 0; left--) {
                given.add(new Command<>(slot, copied(commands.apply(random), rules.commandType())));
            }
        }
        return new Frame<>(number, changes, given);
    }

    /** The value as it comes out of the network. */
    @SuppressWarnings("unchecked")
    private static <V> V copied(V value, Class<?> type) {
        try {
            Values<?> values = Values.of(type);
            return (V) values.decode(values.encode(value));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void compare(long frame, Object expected, Object actual, String cause) {
        if (Checksum.of(expected) != Checksum.of(actual)) {
            throw new AssertionError("At frame " + frame + " " + cause + ". " + Difference.between(expected, actual));
        }
    }
}
