package dev.tickwire.lockstep;

import dev.tickwire.lockstep.internal.Input;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Sends a player's commands at once, except that a held kind goes out at most four times a frame, and never twice alike
 * for one frame. A game may so submit its heading on every drawn frame.
 */
final class Commands {
    private static final int HELD_PER_FRAME = 4;

    private record Sent(Input input, long time) {}

    private final long tick;
    private final Consumer<Input> out;
    private final Map<Integer, Sent> lastSent = new LinkedHashMap<>();
    private final Map<Integer, byte[]> delayed = new LinkedHashMap<>();

    Commands(long tickNanos, Consumer<Input> out) {
        this.tick = tickNanos;
        this.out = out;
    }

    void submit(int heldKind, byte[] command, long frame, long now) {
        if (heldKind == 0) {
            flush(frame, now, 0);
            out.accept(new Input(frame, 0, command));
        } else {
            delayed.put(heldKind, command);
            update(frame, now);
        }
    }

    void update(long frame, long now) {
        flush(frame, now, tick / HELD_PER_FRAME);
    }

    private void flush(long frame, long now, long gap) {
        for (var each = delayed.entrySet().iterator(); each.hasNext(); ) {
            var held = each.next();
            Input input = new Input(frame, held.getKey(), held.getValue());
            Sent last = lastSent.get(input.heldKind());
            if (last != null
                    && now - last.time() < tick
                    && last.input().frame() == frame
                    && Arrays.equals(last.input().command(), input.command())) {
                each.remove();
            } else if (last == null || now - last.time() >= gap) {
                each.remove();
                lastSent.put(input.heldKind(), new Sent(input, now));
                out.accept(input);
            }
        }
    }
}
