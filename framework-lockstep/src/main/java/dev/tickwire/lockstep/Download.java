package dev.tickwire.lockstep;

import com.google.protobuf.ByteString;
import dev.tickwire.lockstep.internal.Wire;
import dev.tickwire.lockstep.replay.internal.Coding;
import dev.tickwire.lockstep.sim.internal.Scan;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Puts a snapshot together from its chunks, and checks it against the checksum that was promised. It decodes nothing. */
final class Download {
    private final Scan scan;
    private final long checksum;
    private final int mostBytes;
    private ByteString bytes = ByteString.EMPTY;
    private int size = 1;

    Download(Coding<?, ?> coding, long checksum, int mostBytes) {
        this.scan = coding.scanState();
        this.checksum = checksum;
        this.mostBytes = mostBytes;
    }

    /** Returns null until the last chunk. */
    @Nullable
    Snapshot add(Wire.Chunk chunk) throws IOException {
        size = chunk.getSize();
        ByteString part = chunk.getPart();
        if (size == 0) {
            throw new IOException("The snapshot of frame " + chunk.getFrame() + " is no longer kept");
        } else if (size > mostBytes || bytes.size() + part.size() > size) {
            throw new IOException("A snapshot is larger than announced, or than " + mostBytes + " bytes");
        } else if (part.size() > Snapshot.CHUNK_BYTES) {
            throw new IOException(
                    "A chunk of %d bytes is over the limit of %d".formatted(part.size(), Snapshot.CHUNK_BYTES));
        } else if (part.size() < Snapshot.CHUNK_BYTES && bytes.size() + part.size() < size) {
            // Crumbs would take far more memory than their bytes.
            throw new IOException("Only the last chunk may be under " + Snapshot.CHUNK_BYTES + " bytes");
        }
        bytes = bytes.concat(part);
        scan.add(part, bytes.size() == size);
        if (bytes.size() < size) {
            return null;
        } else if (scan.checksum() != checksum) {
            throw new IOException("The snapshot of frame " + chunk.getFrame() + " does not match its checksum");
        }
        return new Snapshot(chunk.getFrame(), checksum, bytes);
    }

    int received() {
        return bytes.size();
    }

    float progress() {
        return (float) bytes.size() / size;
    }
}
