package dev.tickwire.lockstep;

import com.google.protobuf.ByteString;
import dev.tickwire.lockstep.internal.Wire;
import dev.tickwire.lockstep.replay.internal.Coding;
import dev.tickwire.lockstep.sim.Checksum;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Puts a snapshot together from its chunks, and checks it against the checksum that was promised. */
final class Download {
    /** A snapshot that passed the check, and the state in it. */
    record Checked(Snapshot snapshot, Object state) {}

    private final Coding<?, ?> coding;
    private final long checksum;
    private ByteString bytes = ByteString.EMPTY;
    private int size = 1;

    Download(Coding<?, ?> coding, long checksum) {
        this.coding = coding;
        this.checksum = checksum;
    }

    /** Returns null until the last chunk. */
    @Nullable
    Checked add(Wire.Chunk chunk) throws IOException {
        size = chunk.getSize();
        bytes = bytes.concat(chunk.getPart());
        if (size == 0) {
            throw new IOException("The snapshot of frame " + chunk.getFrame() + " is no longer kept");
        } else if (size > Lockstep.MAX_SNAPSHOT_BYTES || bytes.size() > size) {
            throw new IOException(
                    "A snapshot is larger than announced, or than " + Lockstep.MAX_SNAPSHOT_BYTES + " bytes");
        } else if (bytes.size() < size) {
            return null;
        }
        Object state = coding.decodeState(bytes);
        if (Checksum.of(state) != checksum) {
            throw new IOException("The snapshot of frame " + chunk.getFrame() + " does not match its checksum");
        }
        return new Checked(new Snapshot(chunk.getFrame(), checksum, bytes), state);
    }

    int received() {
        return bytes.size();
    }

    float progress() {
        return (float) bytes.size() / size;
    }
}
