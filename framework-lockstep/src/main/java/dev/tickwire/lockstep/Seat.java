package dev.tickwire.lockstep;

import dev.tickwire.lockstep.internal.Input;
import dev.tickwire.lockstep.replay.internal.FrameBytes;
import dev.tickwire.lockstep.sim.SeatChange;
import java.util.ArrayList;
import java.util.List;

/**
 * The commands and seat changes of one slot that wait for a frame, in the order they came. Each frame takes a bounded
 * share, so a flood delays only the slot it comes from.
 */
final class Seat {
    static final int MOST_PER_FRAME = 32;

    /** Enough for what an honest player gives while the connection is down for the whole resume window. */
    private static final int MOST_WAITING = 8_192;
    /** Large commands get fewer places, which bounds the memory. */
    private static final int BYTES_PER_PLACE = 128;
    /** What an entry takes besides its command's bytes. */
    private static final int OVERHEAD_BYTES = 56;

    private final int slot;
    private final int window;
    /** Made anew after each frame that empties it: a fresh list is in the cache, and a kept one would not be. */
    private List<Object> waiting = List.of();

    private int commandBytes;

    Seat(int slot, Cadence cadence) {
        this.slot = slot;
        this.window = cadence.commandWindow();
    }

    /** Returns false if the seat is full. */
    boolean add(Input input, long nextFrame) {
        // A held command that an exactly-once one follows stays: the shot goes where it was aimed.
        for (int i = waiting.size() - 1; input.isHeld() && i >= 0; i--) {
            if (!(waiting.get(i) instanceof Input older) || !older.isHeld()) {
                break;
            } else if (older.heldKind() == input.heldKind() && due(older, nextFrame) == due(input, nextFrame)) {
                waiting.remove(i);
                commandBytes -= older.command().length;
                break;
            }
        }
        int places = 1 + input.command().length / BYTES_PER_PLACE;
        if (waiting.size() * places >= MOST_WAITING) {
            return false;
        }
        commandBytes += input.command().length;
        return changeable().add(input);
    }

    int heldBytes() {
        return commandBytes + waiting.size() * OVERHEAD_BYTES;
    }

    void add(SeatChange change) {
        // Coming and going that no frame has shown cancels out, or a paused room would collect it without end.
        SeatChange.Kind undone = change.kind() == SeatChange.Kind.LEFT ? SeatChange.Kind.JOINED : SeatChange.Kind.AWAY;
        boolean undoes = change.kind() == SeatChange.Kind.LEFT || change.kind() == SeatChange.Kind.BACK;
        int last = waiting.size() - 1;
        if (undoes && last >= 0 && waiting.get(last).equals(new SeatChange(slot, undone, change.name()))) {
            waiting.remove(last);
        } else {
            changeable().add(change);
        }
    }

    private List<Object> changeable() {
        if (waiting.isEmpty()) {
            waiting = new ArrayList<>(1);
        }
        return waiting;
    }

    void dropCommands() {
        changeable().removeIf(Input.class::isInstance);
        commandBytes = 0;
    }

    /** Moves what is due into the frame. */
    void drain(long frame, FrameBytes out) {
        int taken = 0;
        int commands = 0;
        int bytes = 0;
        for (; taken < waiting.size() && taken < MOST_PER_FRAME; taken++) {
            if (waiting.get(taken) instanceof Input input) {
                bytes += input.command().length;
                if (due(input, frame) > frame || bytes > Lockstep.MAX_COMMAND_BYTES) {
                    break;
                }
                commandBytes -= input.command().length;
                if (!isStale(input, frame)) {
                    out.add(slot, input.command());
                    commands++;
                }
            } else if (commands == 0) {
                out.add((SeatChange) waiting.get(taken));
            } else {
                // A frame's seat changes apply before its commands, so this one takes the next.
                break;
            }
        }
        if (taken == waiting.size()) {
            waiting = List.of();
        } else {
            waiting.subList(0, taken).clear();
        }
    }

    boolean isStale(Input input, long frame) {
        return input.isHeld() && input.frame() != 0 && input.frame() < frame - window;
    }

    private long due(Input input, long nextFrame) {
        return input.frame() > nextFrame + window ? nextFrame : Math.max(input.frame(), nextFrame);
    }
}
