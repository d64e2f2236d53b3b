package dev.tickwire.lockstep.replay.internal;

import com.google.protobuf.CodedInputStream;
import dev.tickwire.lockstep.sim.Command;
import dev.tickwire.lockstep.sim.Frame;
import dev.tickwire.lockstep.sim.SeatChange;
import dev.tickwire.lockstep.sim.internal.Bytes;
import dev.tickwire.lockstep.sim.internal.Values;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A frame as it is sent, logged and recorded. One instance builds frame after frame.
 *
 * <pre>
 * frame = varint number, entry*
 * entry = varint (slot * 8 + type), varint length, bytes
 * type  = 0 a command | 1 joined | 2 away | 3 back | 4 left; for 1 to 4 the bytes are the player's name
 * </pre>
 */
public final class FrameBytes {
    private static final Logger LOG = LoggerFactory.getLogger(FrameBytes.class);
    private static final int TYPES = 8;
    private static final List<SeatChange.Kind> CHANGES =
            List.of(SeatChange.Kind.JOINED, SeatChange.Kind.AWAY, SeatChange.Kind.BACK, SeatChange.Kind.LEFT);

    private final Bytes out = new Bytes();

    public void begin(long number) {
        out.clear().varint(number);
    }

    public void add(SeatChange change) {
        entry(change.slot(), 1 + CHANGES.indexOf(change.kind()), change.name().getBytes(StandardCharsets.UTF_8));
    }

    public void add(int slot, byte[] command) {
        entry(slot, 0, command);
    }

    private void entry(int slot, int type, byte[] body) {
        out.varint((long) slot * TYPES + type).varint(body.length).raw(body);
    }

    public byte[] end() {
        return out.toArray();
    }

    static <C> Frame<C> decode(byte[] bytes, Values<C> values) throws IOException {
        CodedInputStream in = CodedInputStream.newInstance(bytes);
        long number = in.readUInt64();
        List<SeatChange> changes = new ArrayList<>();
        List<Command<C>> commands = new ArrayList<>();
        while (!in.isAtEnd()) {
            int head = in.readUInt32();
            int slot = head / TYPES;
            int type = head % TYPES;
            if (head < 0 || type > CHANGES.size()) {
                throw new IOException("Frame " + number + " has an entry of unknown type");
            } else if (type > 0) {
                changes.add(new SeatChange(slot, CHANGES.get(type - 1), in.readString()));
                continue;
            }
            byte[] command = in.readByteArray();
            try {
                commands.add(new Command<>(slot, values.decode(command)));
            } catch (IOException e) {
                // The server relays commands unread. Everyone skips the same ones, so the match stays in step.
                LOG.debug("Skipped a command of slot {} in frame {}", slot, number, e);
            }
        }
        return new Frame<>(number, changes, commands);
    }
}
