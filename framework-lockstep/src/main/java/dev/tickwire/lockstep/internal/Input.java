package dev.tickwire.lockstep.internal;

import com.google.protobuf.CodedInputStream;
import dev.tickwire.core.message.Codec;
import dev.tickwire.lockstep.sim.internal.Bytes;
import java.io.IOException;
import java.util.Arrays;

/**
 * A command on its way to the server, which relays it unread.
 *
 * <pre>varint (frame * 16 + held kind), the command's bytes</pre>
 *
 * @param frame the frame it is meant for; 0 for whichever is next
 * @param heldKind 0 if it runs exactly once
 */
@SuppressWarnings("ArrayRecordComponent")
public record Input(long frame, int heldKind, byte[] command) {
    private static final int KIND_BITS = 4;

    public static final Codec<Input> CODEC = new Codec<>() {
        @Override
        public byte[] encode(Input input) {
            return new Bytes()
                    .varint((input.frame << KIND_BITS) | input.heldKind)
                    .raw(input.command)
                    .toArray();
        }

        @Override
        public Input decode(byte[] bytes, int offset, int length) throws IOException {
            CodedInputStream in = CodedInputStream.newInstance(bytes, offset, length);
            long head = in.readUInt64();
            byte[] command = Arrays.copyOfRange(bytes, offset + in.getTotalBytesRead(), offset + length);
            return new Input(head >>> KIND_BITS, (int) head & ((1 << KIND_BITS) - 1), command);
        }
    };

    public boolean isHeld() {
        return heldKind != 0;
    }
}
