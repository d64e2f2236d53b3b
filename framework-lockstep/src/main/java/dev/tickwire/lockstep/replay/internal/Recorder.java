package dev.tickwire.lockstep.replay.internal;

import com.google.protobuf.ByteString;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes a replay entry by entry, unbuffered, so a crash loses nothing. A full disk ends the recording, not the match. */
public final class Recorder {
    private static final Logger LOG = LoggerFactory.getLogger(Recorder.class);

    private @Nullable OutputStream out;
    private long lastFrame;

    /** One that writes nothing. */
    public Recorder() {}

    public Recorder(OutputStream out) {
        this.out = out;
        write(ReplayFile.preamble());
    }

    /** Makes the file and its folder. */
    public static Recorder create(Path file) throws IOException {
        Path folder = file.getParent();
        if (folder != null) {
            Files.createDirectories(folder);
        }
        return new Recorder(Files.newOutputStream(file));
    }

    public boolean isOn() {
        return out != null;
    }

    public void match(Stored.Match match) {
        write(Stored.Entry.newBuilder().setMatch(match));
    }

    public void frame(long number, byte[] bytes) {
        if (isOn()) {
            lastFrame = number;
            write(Stored.Entry.newBuilder().setFrame(ByteString.copyFrom(bytes)));
        }
    }

    public void checksums(Stored.Checksums checksums) {
        write(Stored.Entry.newBuilder().setChecksums(checksums));
    }

    public void state(Stored.State state) {
        write(Stored.Entry.newBuilder().setState(state));
    }

    public void restored(Stored.State state) {
        write(Stored.Entry.newBuilder().setRestored(state));
    }

    public void claimed(Stored.State state) {
        write(Stored.Entry.newBuilder().setClaimed(state));
    }

    /** Marks the file as whole, and closes it. */
    public void end(long frame) {
        write(Stored.Entry.newBuilder().setEnd(frame));
        close();
    }

    private void write(Stored.Entry.Builder entry) {
        if (isOn()) {
            write(ReplayFile.chunk(entry.build().toByteArray()));
        }
    }

    private void write(byte[] bytes) {
        if (out != null) {
            try {
                out.write(bytes);
            } catch (IOException e) {
                LOG.error("The replay is cut off at frame {}", lastFrame, e);
                close();
            }
        }
    }

    private void close() {
        try (OutputStream closing = out) {
            out = null;
        } catch (IOException e) {
            LOG.error("The replay could not be closed", e);
        }
    }
}
