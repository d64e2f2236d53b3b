package dev.tickwire.lockstep;

import com.google.protobuf.ByteString;
import dev.tickwire.lockstep.sim.Difference;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The report on a client whose state went its own way. The room has already begun to repair it. */
public final class Desync {
    private final long frame;
    private final int slot;
    private final String name;
    private final boolean disputed;
    private final List<Difference> differences;
    private final ByteString replay;

    Desync(long frame, Peer client, boolean disputed, List<Difference> differences, ByteString replay) {
        this.frame = frame;
        this.slot = client.slot();
        this.name = client.name();
        this.disputed = disputed;
        this.differences = differences;
        this.replay = replay;
    }

    /** The first checked frame whose state differed. */
    public long frame() {
        return frame;
    }

    /** The client's slot; -1 for a spectator. */
    public int slot() {
        return slot;
    }

    public String name() {
        return name;
    }

    /** Whether no state had a majority. The one that counts as expected is then only the lowest slot's. */
    public boolean disputed() {
        return disputed;
    }

    /** The fields that differ at that frame. Empty if one of the two states could not be fetched. */
    public List<Difference> differences() {
        return differences;
    }

    /** Writes a replay that leads up to the frame and holds both states. Verifying it names the fields again. */
    public void saveReplay(Path file) throws IOException {
        Files.write(file, replay.toByteArray());
    }

    @Override
    public String toString() {
        return "%s (%s) went out of step at frame %d%s: %s"
                .formatted(
                        name,
                        slot < 0 ? "spectator" : "slot " + slot,
                        frame,
                        disputed ? ", with no majority" : "",
                        differences.isEmpty() ? "the states could not be fetched" : differences);
    }
}
