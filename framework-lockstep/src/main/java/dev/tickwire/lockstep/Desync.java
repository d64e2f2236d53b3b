package dev.tickwire.lockstep;

import com.google.protobuf.ByteString;
import dev.tickwire.lockstep.sim.Difference;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** The report on a client whose state went its own way. The room has already begun to repair it. */
public final class Desync {
    private final long frame;
    private final int slot;
    private final String name;
    private final boolean disputed;
    private final boolean fetched;
    private final List<Difference> differences;
    private final Supplier<ByteString> replay;

    Desync(Referee.Finding finding, boolean fetched, List<Difference> differences, Supplier<ByteString> replay) {
        this.frame = finding.frame();
        this.slot = finding.odd().slot();
        this.name = finding.odd().name();
        this.disputed = finding.disputed();
        this.fetched = fetched;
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

    /**
     * The fields that differ at that frame. Empty if one of the two states could not be fetched, or is over 64 KiB; the
     * replay compares states of any size.
     */
    public List<Difference> differences() {
        return differences;
    }

    /** Writes a replay that leads up to the frame and holds both states. Verifying it names the fields again. */
    public void saveReplay(Path file) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            replay.get().writeTo(out);
        }
    }

    @Override
    public String toString() {
        String otherwise = fetched ? "verify its replay to see how" : "the states could not be fetched";
        return "%s (%s) went out of step at frame %d%s: %s"
                .formatted(
                        name,
                        slot < 0 ? "spectator" : "slot " + slot,
                        frame,
                        disputed ? ", with no majority" : "",
                        differences.isEmpty() ? otherwise : differences);
    }
}
