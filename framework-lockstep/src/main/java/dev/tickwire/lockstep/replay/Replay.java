package dev.tickwire.lockstep.replay;

import com.google.protobuf.ByteString;
import dev.tickwire.lockstep.replay.internal.Coding;
import dev.tickwire.lockstep.sim.Checksum;
import dev.tickwire.lockstep.sim.Difference;
import dev.tickwire.lockstep.sim.Frame;
import dev.tickwire.lockstep.sim.Rules;
import dev.tickwire.lockstep.sim.Simulation;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A recorded match. {@code CmdModule}, {@code LockstepRoom} and desync reports write them. */
public final class Replay<C, W extends Simulation<C, ?>> {
    private final Recording<C, W> recording;

    private Replay(Recording<C, W> recording) {
        this.recording = recording;
    }

    public static <C, W extends Simulation<C, ?>> Replay<C, W> read(Path file, Rules<C, ?, W> rules)
            throws ReplayException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            return new Replay<>(new Recording<>(in, new Coding<>(rules)));
        } catch (IOException e) {
            String cause = e instanceof NoSuchFileException ? "There is no such file" : e.getMessage();
            throw new ReplayException("Cannot read the replay " + file + ". " + cause, e);
        }
    }

    /** The frame whose state it opens with: 0, unless the recording began during the match. */
    public long firstFrame() {
        return recording.firstFrame();
    }

    public long lastFrame() {
        return recording.lastFrame();
    }

    /** Whether the file stops short, as after a crash. It still plays to its last whole frame. */
    public boolean isCutOff() {
        return recording.cutOff;
    }

    /** The length of a frame. */
    public Duration tick() {
        return Duration.ofNanos(recording.tickNanos);
    }

    public List<Frame<C>> frames() {
        return List.copyOf(recording.frames.values());
    }

    /** A new player, at the first frame. */
    public ReplayPlayer<C, W> play() {
        return new ReplayPlayer<>(recording);
    }

    /** Runs every frame again, and stops at the first whose recorded checksum or state comes out otherwise. */
    public Verdict verify() {
        ReplayPlayer<C, W> player = null;
        try {
            player = play();
            return verify(player);
        } catch (RuntimeException e) {
            // The file's checks show that it is whole, not that this simulation can take what it holds.
            long frame = player == null ? firstFrame() : player.frame();
            return new Verdict(frame, 0, 0, Optional.of("After frame " + frame + " the rerun failed: " + e));
        }
    }

    private Verdict verify(ReplayPlayer<C, W> player) {
        int compared = 0;
        while (true) {
            long frame = player.frame();
            Long recorded = recording.checksums.get(frame);
            List<ByteString> states = Stream.of(recording.claims, recording.states)
                    .flatMap(all -> Stream.ofNullable(all.get(frame)))
                    .toList();
            if (recorded != null || !states.isEmpty() || player.isAtEnd()) {
                Object state = player.simulation().snapshot();
                long checksum = Checksum.of(state);
                Optional<String> fault = states.stream()
                        .map(recording::decode)
                        .filter(stored -> Checksum.of(stored) != checksum)
                        .map(stored -> "state differs from the rerun: " + Difference.between(state, stored))
                        .findFirst();
                if (fault.isEmpty() && recorded != null && recorded != checksum) {
                    fault = Optional.of("checksum is " + Checksum.hex(recorded) + ", but the rerun gives "
                            + Checksum.hex(checksum));
                }
                compared += fault.isPresent() ? 0 : states.size() + (recorded == null ? 0 : 1);
                if (fault.isPresent() || player.isAtEnd()) {
                    return new Verdict(
                            frame, checksum, compared, fault.map(how -> "At frame " + frame + " the recorded " + how));
                }
            }
            player.step();
        }
    }
}
