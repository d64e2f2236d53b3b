package dev.tickwire.lockstep;

import dev.tickwire.lockstep.internal.Wire;
import dev.tickwire.lockstep.replay.internal.Coding;
import dev.tickwire.lockstep.sim.Frame;
import dev.tickwire.lockstep.sim.Simulation;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A client's run through a match from one Begin on: it collects the snapshot and the frames, and steps those that are due. */
final class Follower<C, W extends Simulation<C, ?>> {
    private static final int MOST_STEPS_PER_UPDATE = 512;
    private static final long BUDGET_NANOS = Duration.ofMillis(8).toNanos();
    private static final int MOST_WAITING = 200_000;
    private static final Duration CHECKED_WITHIN = Duration.ofSeconds(2);

    @SuppressWarnings("ArrayRecordComponent")
    private record Received<C>(Frame<C> frame, byte[] bytes) {}

    final Wire.Begin begin;
    final Cadence cadence;
    final Supplier<W> factory;
    final JitterBuffer buffer;
    Wire.@Nullable End end;
    boolean paused;

    private final Coding<C, W> coding;
    private final Uplink uplink;
    private final Tape tape;
    private final Map<Long, Received<C>> waiting = new HashMap<>();
    private final Download download;
    private @Nullable Timeline<C, W> timeline;
    private long newest;
    /** The last frame at which we were level with the match. */
    private long level;

    private boolean behind = true;

    Follower(Coding<C, W> coding, Wire.Begin begin, Uplink uplink, Tape tape) throws IOException {
        this.coding = coding;
        this.begin = begin;
        this.uplink = uplink;
        this.tape = tape;
        factory = coding.factory(begin.getMatch());
        if (begin.getCheckEvery() < 1 || begin.getStrictDelay() < 0) {
            throw new IOException("The match has no valid rhythm of checks and delays");
        }
        cadence = new Cadence(begin.getMatch().getTickNanos(), begin.getCheckEvery(), begin.getStrictDelay());
        buffer = new JitterBuffer(cadence.tickNanos());
        download = new Download(coding, begin.getChecksum(), Lockstep.MAX_SNAPSHOT_BYTES);
        newest = begin.getNewest();
        level = begin.getFrom();
        if (begin.getFrom() == 0) {
            open(factory.get());
        }
    }

    private void open(W simulation) {
        timeline = new Timeline<>(coding, cadence, simulation, begin.getFrom(), checksums -> {
            tape.checksums(checksums);
            uplink.send(Wire.Report.newBuilder().setChecksums(checksums).build());
        });
        tape.startFrom(begin.getMatch(), timeline);
    }

    void receive(Wire.Chunk chunk) throws IOException {
        Snapshot whole = download.add(chunk);
        if (whole != null) {
            // A new instance, so that a repair also wipes what the snapshot forgot.
            W simulation = factory.get();
            coding.restore(simulation, coding.decodeState(whole.bytes()));
            open(simulation);
        }
    }

    /** Takes a frame that has just closed. Throws if it cannot follow on from the others. */
    void receiveLive(byte[] bytes) throws IOException {
        long number = receive(bytes);
        if (number > newest + 1) {
            throw new IOException("Frames " + (newest + 1) + " to " + (number - 1) + " are missing");
        } else if (number > newest) {
            newest = number;
            buffer.arrived(number, uplink.nowNanos());
        }
    }

    long receive(byte[] bytes) throws IOException {
        Frame<C> frame = coding.decodeFrame(bytes);
        if (waiting.size() == MOST_WAITING) {
            throw new IOException(MOST_WAITING + " frames are waiting for update()");
        }
        // Running a frame twice would put us out of step.
        if (frame.number() > frame()) {
            waiting.put(frame.number(), new Received<>(frame, bytes));
        }
        return frame.number();
    }

    /**
     * Steps a bounded number of the frames that are due.
     *
     * @param buffered whether frames wait in the jitter buffer; behind a prediction nobody sees them
     */
    void run(boolean buffered, Consumer<Frame<C>> stepped) {
        if (timeline == null) {
            return;
        }
        long before = frame();
        long due = Math.min(last(), buffered ? Math.max(begin.getNewest(), (long) buffer.position()) : newest);
        long deadline = uplink.nowNanos() + BUDGET_NANOS;
        while (frame() < due && timeline.end() == null && waiting.containsKey(frame() + 1)) {
            stepped.accept(step(timeline));
            if (frame() - before == MOST_STEPS_PER_UPDATE || uplink.nowNanos() >= deadline) {
                break;
            }
        }
        // A frame or two left over from a slow update is not worth a progress bar.
        behind = timeline.end() == null && frame() < Math.min(due, Math.max(begin.getNewest(), due - 2));
        level = behind ? level : frame();
        if (cadence.isStrict() && begin.getSlot() != Peer.SPECTATOR && frame() > before) {
            uplink.send(Wire.Ran.newBuilder().setFrame(frame()).build());
        }
    }

    private Frame<C> step(Timeline<C, W> running) {
        Received<C> next = Objects.requireNonNull(waiting.remove(frame() + 1));
        tape.frame(next.frame().number(), next.bytes());
        running.step(next.frame(), newest - frame() <= cadence.framesPerBatch() + cadence.frames(CHECKED_WITHIN));
        tape.stepped(running);
        Wire.End claim = running.end();
        if (claim != null) {
            uplink.send(claim);
        }
        return next.frame();
    }

    /** Null until the snapshot is in. */
    @Nullable
    Timeline<C, W> timeline() {
        return timeline;
    }

    long frame() {
        return timeline == null ? begin.getFrom() : timeline.frame();
    }

    /** The last frame that there is to run. */
    long last() {
        return end == null ? newest : end.getFrame();
    }

    /** Whether the simulation has nothing more to run, ever. */
    boolean isFinished() {
        return timeline != null && (timeline.end() != null || (end != null && frame() >= last()));
    }

    boolean isBehind() {
        return behind;
    }

    /** A snapshot, where there is one to wait for, counts as the first half. */
    float progress() {
        float frames = (float) (frame() - level) / Math.max(1, last() - level);
        return !behind ? 1 : level == begin.getFrom() && level > 0 ? (download.progress() + frames) / 2 : frames;
    }
}
