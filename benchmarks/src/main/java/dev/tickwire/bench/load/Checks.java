package dev.tickwire.bench.load;

import com.google.protobuf.ByteString;
import dev.tickwire.bench.common.Messages.State;
import dev.tickwire.lockstep.internal.Wire;
import dev.tickwire.lockstep.replay.internal.Stored;
import dev.tickwire.lockstep.sim.Checksum;
import dev.tickwire.lockstep.sim.internal.Values;
import java.io.IOException;
import java.nio.ByteBuffer;

/** The checksums and snapshots that a {@code CmdModule} sends by default, for a state of 1 KiB that never changes. */
final class Checks {
    static final int FRAMES_PER_REPORT = 32;

    private static final State STATE =
            State.newBuilder().setBody(ByteString.copyFrom(new byte[1024])).build();
    private static final long CHECKSUM = Checksum.of(STATE);
    private static final ByteString SNAPSHOT =
            ByteString.copyFrom(Values.of(State.class).encode(STATE));

    private Checks() {}

    /** The report of the batch that ends with this frame. */
    static byte[] report(long frame) {
        Stored.Checksums.Builder batch = Stored.Checksums.newBuilder()
                .setFirst(frame - FRAMES_PER_REPORT + 1)
                .setEvery(1);
        for (int i = 0; i < FRAMES_PER_REPORT; i++) {
            batch.addValues(CHECKSUM);
        }
        return Wire.Report.newBuilder().setChecksums(batch).build().toByteArray();
    }

    static byte[] snapshot(ByteBuffer want) throws IOException {
        return Wire.Chunk.newBuilder()
                .setFrame(Wire.Want.parseFrom(want).getFrame())
                .setSize(SNAPSHOT.size())
                .setPart(SNAPSHOT)
                .build()
                .toByteArray();
    }
}
