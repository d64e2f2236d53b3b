package dev.tickwire.lockstep;

import dev.tickwire.lockstep.replay.internal.Recorder;
import dev.tickwire.lockstep.replay.internal.Stored;
import java.io.IOException;
import java.nio.file.Path;

/** A client's recording of one match. It may be set up before the match, or during it. */
final class Tape {
    private static final int FRAMES_BETWEEN_STATES = 1_024;

    private Recorder recorder = new Recorder();
    private boolean started;
    private long frame;

    void load(Path file) throws IOException {
        close();
        recorder = Recorder.create(file);
    }

    /** The first time, and again whenever the client starts over from a snapshot. */
    void startFrom(Stored.Match match, Timeline<?, ?> timeline) {
        if (!recorder.isOn()) {
            return;
        } else if (!started) {
            recorder.match(match);
        }
        started = true;
        frame = timeline.frame();
        timeline.snapshot(frame).ifPresent(state -> recorder.restored(state.stored()));
    }

    void frame(long number, byte[] bytes) {
        frame = number;
        recorder.frame(number, bytes);
    }

    void stepped(Timeline<?, ?> timeline) {
        if (recorder.isOn() && (frame % FRAMES_BETWEEN_STATES == 0 || timeline.end() != null)) {
            timeline.snapshot(frame).ifPresent(state -> recorder.state(state.stored()));
        }
    }

    void checksums(Stored.Checksums checksums) {
        recorder.checksums(checksums);
    }

    /** A recording that still waits for its match goes on waiting. */
    void endMatch() {
        if (started) {
            close();
        }
    }

    void close() {
        recorder.end(frame);
        started = false;
    }
}
