package dev.tickwire.lockstep;

import dev.tickwire.lockstep.internal.Input;
import dev.tickwire.lockstep.replay.internal.Coding;
import dev.tickwire.lockstep.replay.internal.FrameBytes;
import dev.tickwire.lockstep.sim.Command;
import dev.tickwire.lockstep.sim.Frame;
import dev.tickwire.lockstep.sim.Simulation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/**
 * A second simulation that runs ahead of the confirmed one on guessed frames: our own commands as we sent them, and the
 * others' held commands from the last real frame. When a guess proves wrong it starts again from the confirmed state.
 */
final class Prediction<C, W extends Simulation<C, ?>> {
    private final Coding<C, W> coding;
    private final Cadence cadence;
    private final Timeline<C, W> confirmed;
    private final W simulation;
    private final int slot;
    private final FrameBytes builder = new FrameBytes();
    private final List<Input> unconfirmed = new ArrayList<>();
    private final Deque<Frame<C>> guesses = new ArrayDeque<>();
    private List<Command<C>> repeated = List.of();
    /** Shares out our commands among the frames, just as the room will. */
    private Seat seat;

    private boolean wrong = true;
    private boolean finished;
    private long frame;

    Prediction(Coding<C, W> coding, Cadence cadence, Timeline<C, W> confirmed, W simulation, int slot) {
        this.coding = coding;
        this.cadence = cadence;
        this.confirmed = confirmed;
        this.simulation = simulation;
        this.slot = slot;
        this.seat = new Seat(slot, cadence);
    }

    void sent(Input input) {
        unconfirmed.add(input);
        wrong = true;
    }

    void confirm(Frame<C> real) {
        wrong |= !real.equals(guesses.poll());
        repeated = real.commands().stream()
                .filter(command -> command.slot() != slot && coding.rules().heldKind(command.value()) != 0)
                .toList();
        for (Command<C> command : real.commands()) {
            if (command.slot() == slot) {
                retire(coding.encodeCommand(command.value()), real.number());
            }
        }
        wrong |= unconfirmed.removeIf(input -> seat.isStale(input, real.number()));
    }

    /** Commands keep their order, so those before this one have run or been replaced. */
    private void retire(byte[] command, long number) {
        for (int i = 0; i < unconfirmed.size() && unconfirmed.get(i).frame() <= number; i++) {
            if (Arrays.equals(unconfirmed.get(i).command(), command)) {
                unconfirmed.subList(0, i + 1).clear();
                return;
            }
        }
    }

    /** Never goes back: a rollback returns to the frame it had reached. */
    void runTo(long target) {
        frame = Math.max(frame, target);
        if (wrong) {
            rollBack();
        }
        while (!finished && confirmed.frame() + guesses.size() < frame) {
            Frame<C> guess = guess(confirmed.frame() + guesses.size() + 1);
            simulation.step(guess);
            guesses.add(guess);
            finished = guess.result().isPresent();
        }
    }

    private void rollBack() {
        coding.restore(simulation, confirmed.state());
        guesses.clear();
        seat = new Seat(slot, cadence);
        unconfirmed.forEach(input -> seat.add(input, confirmed.frame() + 1));
        wrong = false;
        finished = false;
    }

    private Frame<C> guess(long number) {
        builder.begin(number);
        seat.drain(number, builder);
        List<Command<C>> commands = new ArrayList<>(repeated);
        try {
            commands.addAll(coding.decodeFrame(builder.end()).commands());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        commands.sort(Comparator.comparingInt(Command::slot));
        return new Frame<>(number, List.of(), commands);
    }

    W simulation() {
        return simulation;
    }

    long frame() {
        return frame;
    }
}
