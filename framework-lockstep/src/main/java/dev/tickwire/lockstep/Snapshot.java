package dev.tickwire.lockstep;

import com.google.protobuf.ByteString;
import dev.tickwire.lockstep.internal.Wire;
import dev.tickwire.lockstep.replay.internal.Stored;
import java.util.ArrayList;
import java.util.List;

/** The encoded state at a frame. That of frame 0 is empty, since every simulation starts there by itself. */
record Snapshot(long frame, long checksum, ByteString bytes) {
    static final Snapshot START = new Snapshot(0, 0, ByteString.EMPTY);
    static final int CHUNK_BYTES = 16 << 10;

    Snapshot {
        if (bytes.size() > Lockstep.MAX_SNAPSHOT_BYTES) {
            throw new IllegalStateException("The state at frame %d takes %d bytes, over the limit of %d"
                    .formatted(frame, bytes.size(), Lockstep.MAX_SNAPSHOT_BYTES));
        }
    }

    List<Wire.Chunk> chunks() {
        List<Wire.Chunk> chunks = new ArrayList<>();
        for (int at = 0; at < bytes.size(); at += CHUNK_BYTES) {
            chunks.add(Wire.Chunk.newBuilder()
                    .setFrame(frame)
                    .setSize(bytes.size())
                    .setPart(bytes.substring(at, Math.min(bytes.size(), at + CHUNK_BYTES)))
                    .build());
        }
        return chunks;
    }

    Stored.State stored() {
        return Stored.State.newBuilder().setFrame(frame).setSnapshot(bytes).build();
    }
}
