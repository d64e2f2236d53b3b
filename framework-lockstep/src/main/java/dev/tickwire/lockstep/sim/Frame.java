package dev.tickwire.lockstep.sim;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The input to one step. Apply its seat changes first, then its commands. Frames with the same input are equal. */
public final class Frame<C> {
    private final long number;
    private final List<SeatChange> seatChanges;
    private final List<Command<C>> commands;
    private @Nullable Object result;

    public Frame(long number, List<SeatChange> seatChanges, List<Command<C>> commands) {
        this.number = number;
        this.seatChanges = List.copyOf(seatChanges);
        this.commands = List.copyOf(commands);
    }

    /** Counts from 1. "The state at frame n" is the state after this step; frame 0 is the start. */
    public long number() {
        return number;
    }

    /** In slot order, and for one slot in the order they happened. */
    public List<SeatChange> seatChanges() {
        return seatChanges;
    }

    /** In slot order, and for one slot in the order they were submitted. */
    public List<Command<C>> commands() {
        return commands;
    }

    /** Makes this frame the last of the match. The result is of the type given to {@link Rules#result}. */
    public void finish(Object result) {
        this.result = Objects.requireNonNull(result, "result");
    }

    /** What the step passed to {@link #finish}, if it did. */
    public Optional<Object> result() {
        return Optional.ofNullable(result);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Frame<?> frame
                && number == frame.number
                && seatChanges.equals(frame.seatChanges)
                && commands.equals(frame.commands);
    }

    @Override
    public int hashCode() {
        return Objects.hash(number, seatChanges, commands);
    }

    @Override
    public String toString() {
        return "Frame " + number + " " + seatChanges + " " + commands;
    }
}
