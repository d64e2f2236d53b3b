package dev.tickwire.lockstep.replay;

import com.google.protobuf.ByteString;
import dev.tickwire.lockstep.sim.Frame;
import dev.tickwire.lockstep.sim.Simulation;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;

/** Plays a replay on the caller's thread. It starts unpaused, at normal speed. */
public final class ReplayPlayer<C, W extends Simulation<C, ?>> {
    private static final int FASTEST = 1_000;

    private final Recording<C, W> recording;
    private final W simulation;
    private final Object opening;
    private long frame;
    private double framesDue;
    private double speed = 1;
    private boolean paused;

    ReplayPlayer(Recording<C, W> recording) {
        this.recording = recording;
        this.simulation = recording.factory.get();
        this.opening = simulation.snapshot();
        if (recording.firstFrame() > 0) {
            jump(recording.states.firstEntry());
        }
    }

    /** Steps the frames that fall due in this much real time. Call it once per drawn frame. */
    public void update(Duration elapsed) {
        if (paused) {
            return;
        }
        framesDue += elapsed.toNanos() * speed / recording.tickNanos;
        for (; framesDue >= 1 && !isAtEnd(); framesDue--) {
            step();
        }
        framesDue = Math.min(framesDue, 1);
    }

    /** Goes to the state at a frame, or to the nearest end, by way of the last recorded state before it. */
    public void seek(long target) {
        long goal = Math.max(recording.firstFrame(), Math.min(recording.lastFrame(), target));
        Map.Entry<Long, ByteString> nearest = recording.states.floorEntry(goal);
        if (nearest != null && (goal < frame || nearest.getKey() > frame)) {
            jump(nearest);
        } else if (goal < frame) {
            recording.coding.restore(simulation, opening);
            frame = 0;
        }
        while (frame < goal) {
            step();
        }
        framesDue = 0;
    }

    void step() {
        Frame<C> next = recording.frames.get(frame + 1);
        if (next == null) {
            // The client that recorded this fell behind here, and caught up from a snapshot.
            jump(Objects.requireNonNull(recording.states.higherEntry(frame)));
        } else {
            simulation.step(next);
            frame++;
        }
    }

    private void jump(Map.Entry<Long, ByteString> state) {
        recording.coding.restore(simulation, recording.decode(state.getValue()));
        frame = state.getKey();
    }

    public void pause(boolean paused) {
        this.paused = paused;
    }

    public boolean isPaused() {
        return paused;
    }

    /** Sets how many times faster than real time it plays. */
    public void speed(double speed) {
        if (!(speed > 0 && speed <= FASTEST)) {
            throw new IllegalArgumentException("speed " + speed + " must be above 0 and at most " + FASTEST);
        }
        this.speed = speed;
    }

    public double speed() {
        return speed;
    }

    /** The same instance throughout. */
    public W simulation() {
        return simulation;
    }

    public long frame() {
        return frame;
    }

    /** How far drawing is from the previous frame's state to this one's, from 0 to 1. */
    public float alpha() {
        return (float) framesDue;
    }

    public boolean isAtEnd() {
        return frame >= recording.lastFrame();
    }
}
