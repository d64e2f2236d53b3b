package dev.tickwire.lockstep;

import dev.tickwire.lockstep.internal.Wire;
import dev.tickwire.lockstep.replay.internal.Coding;
import dev.tickwire.lockstep.replay.internal.Stored;
import dev.tickwire.lockstep.sim.Checksum;
import dev.tickwire.lockstep.sim.Frame;
import dev.tickwire.lockstep.sim.Simulation;
import java.time.Duration;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A simulation that runs confirmed frames only, on a client or in the room. It reports their checksums, and keeps its
 * recent states in case one is questioned.
 */
final class Timeline<C, W extends Simulation<C, ?>> {
    /** Longer than a vote and a round trip take. */
    private static final Duration KEPT = Duration.ofSeconds(4);

    private final Coding<C, W> coding;
    private final Cadence cadence;
    private final W simulation;
    private final Consumer<Stored.Checksums> reports;
    private final NavigableMap<Long, Object> recent = new TreeMap<>();
    private Stored.Checksums.@Nullable Builder batch;
    private long frame;
    private Wire.@Nullable End end;

    Timeline(Coding<C, W> coding, Cadence cadence, W simulation, long frame, Consumer<Stored.Checksums> reports) {
        this.coding = coding;
        this.cadence = cadence;
        this.simulation = simulation;
        this.frame = frame;
        this.reports = reports;
    }

    /** Fast-forwarding goes unchecked. A batch with a hole is not reported. */
    void step(Frame<C> next, boolean checked) {
        simulation.step(next);
        frame = next.number();
        if (!checked) {
            batch = null;
        } else if (frame % cadence.checkEvery() == 0) {
            check();
        }
        next.result().ifPresent(result -> {
            end = Wire.End.newBuilder()
                    .setFrame(frame)
                    .setChecksum(Checksum.of(state()))
                    .setResult(coding.encodeResult(result))
                    .build();
            report();
        });
    }

    private void check() {
        Object state = simulation.snapshot();
        recent.put(frame, state);
        recent.headMap(frame - cadence.framesPerBatch() - cadence.frames(KEPT)).clear();
        if (frame == cadence.checkedFrame(cadence.batchOf(frame), 0)) {
            batch = Stored.Checksums.newBuilder().setFirst(frame).setEvery(cadence.checkEvery());
        }
        if (batch != null && batch.addValues(Checksum.of(state)).getValuesCount() == cadence.checksPerBatch()) {
            report();
        }
    }

    private void report() {
        if (batch != null) {
            Stored.Checksums whole = batch.build();
            batch = null;
            reports.accept(whole);
        }
    }

    /** The state at the present frame. */
    Object state() {
        Object checked = recent.get(frame);
        return checked != null ? checked : simulation.snapshot();
    }

    /** The state at the present frame or a recently checked one. */
    Optional<Snapshot> snapshot(long at) {
        return Optional.ofNullable(at == frame ? state() : recent.get(at))
                .map(state -> new Snapshot(at, Checksum.of(state), coding.encodeState(state)));
    }

    W simulation() {
        return simulation;
    }

    long frame() {
        return frame;
    }

    /** Set once the simulation has finished the match. */
    Wire.@Nullable End end() {
        return end;
    }
}
