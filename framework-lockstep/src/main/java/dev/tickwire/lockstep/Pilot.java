package dev.tickwire.lockstep;

import dev.tickwire.lockstep.internal.Input;
import dev.tickwire.lockstep.replay.internal.Coding;
import dev.tickwire.lockstep.sim.Frame;
import dev.tickwire.lockstep.sim.Simulation;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The player's side of a {@link Follower}: which frame a command aims at, and which state to draw. */
final class Pilot<C, W extends Simulation<C, ?>> {
    private static final Duration FURTHEST_AHEAD = Duration.ofSeconds(1);

    final Follower<C, W> follower;

    private final Coding<C, W> coding;
    private final Uplink uplink;
    private final Commands commands;
    private @Nullable Prediction<C, W> prediction;

    Pilot(Coding<C, W> coding, Follower<C, W> follower, Uplink uplink) {
        this.coding = coding;
        this.follower = follower;
        this.uplink = uplink;
        this.commands = new Commands(follower.cadence.tickNanos(), this::send);
    }

    void submit(C command) {
        byte[] bytes = coding.encodeCommand(command);
        if (bytes.length > Lockstep.MAX_COMMAND_BYTES) {
            throw new IllegalArgumentException("A %s of %d bytes is over the limit of %d"
                    .formatted(command.getClass().getSimpleName(), bytes.length, Lockstep.MAX_COMMAND_BYTES));
        }
        commands.submit(coding.rules().heldKind(command), bytes, aim(), uplink.nowNanos());
    }

    private void send(Input input) {
        uplink.send(input);
        if (prediction != null) {
            prediction.sent(input);
        }
    }

    /** The frame that a command given now is meant for. */
    private long aim() {
        return follower.cadence.isStrict()
                ? follower.frame() + follower.cadence.strictDelay()
                : Math.max(follower.last() + 1, prediction == null ? 0 : prediction.frame());
    }

    void update(boolean predict, Consumer<Frame<C>> stepped) {
        Timeline<C, W> timeline = follower.timeline();
        int slot = follower.begin.getSlot();
        if (!predict || slot == Peer.SPECTATOR || timeline == null || follower.isFinished()) {
            prediction = null;
        } else if (prediction == null) {
            prediction = new Prediction<>(coding, follower.cadence, timeline, follower.factory.get(), slot);
        }
        follower.buffer.advance(uplink.nowNanos(), uplink.leadNanos());
        follower.run(!isAheadByClock(), frame -> {
            if (prediction != null) {
                prediction.confirm(frame);
            }
            stepped.accept(frame);
        });
        commands.update(aim(), uplink.nowNanos());
        Prediction<C, W> shown = shownPrediction();
        if (shown != null) {
            shown.runTo(predictedFrame());
        }
    }

    private boolean isAheadByClock() {
        return prediction != null && !follower.cadence.isStrict();
    }

    private long predictedFrame() {
        if (!isAheadByClock()) {
            return aim();
        }
        long byClock = follower.paused ? 0 : (long) follower.buffer.positionAhead();
        long confirmed = follower.frame();
        return Math.max(confirmed + 1, Math.min(byClock, confirmed + follower.cadence.frames(FURTHEST_AHEAD)));
    }

    /** Null when the confirmed state is the one to draw. */
    @Nullable
    Prediction<C, W> shownPrediction() {
        return follower.isBehind() || follower.isFinished() ? null : prediction;
    }

    float alpha() {
        Prediction<C, W> shown = shownPrediction();
        double past = shown != null && isAheadByClock()
                ? follower.buffer.positionAhead() - shown.frame()
                : follower.buffer.position() - follower.frame();
        return (float) Math.max(0, Math.min(1, past));
    }
}
