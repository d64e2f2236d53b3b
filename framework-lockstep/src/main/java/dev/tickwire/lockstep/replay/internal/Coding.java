package dev.tickwire.lockstep.replay.internal;

import com.google.protobuf.ByteString;
import dev.tickwire.lockstep.sim.Frame;
import dev.tickwire.lockstep.sim.Rules;
import dev.tickwire.lockstep.sim.Simulation;
import dev.tickwire.lockstep.sim.Start;
import dev.tickwire.lockstep.sim.internal.Scan;
import dev.tickwire.lockstep.sim.internal.Values;
import java.io.IOException;
import java.time.Duration;
import java.util.function.Supplier;

/** Turns one game's commands, frames, states and results into bytes and back. */
public final class Coding<C, W extends Simulation<C, ?>> {
    private static final int MAX_RESULT_BYTES = 64 << 10;

    private final Rules<C, ?, W> rules;
    private final Values<C> commands;
    private final Values<?> states;

    public Coding(Rules<C, ?, W> rules) {
        this.rules = rules;
        this.commands = Values.withoutNulls(rules.commandType());
        this.states = Values.of(rules.stateType());
    }

    public Rules<C, ?, W> rules() {
        return rules;
    }

    public Stored.Match match(long seed, int slots, Duration tick) {
        return Stored.Match.newBuilder()
                .setGame(rules.name())
                .setVersion(rules.version())
                .setSeed(seed)
                .setSlots(slots)
                .setTickNanos(tick.toNanos())
                .setSettings(ByteString.copyFrom(Values.of(rules.settingsType()).encode(rules.settings())))
                .build();
    }

    /** Makes simulations at frame 0 of the match. Throws if it is of another game or version. */
    public Supplier<W> factory(Stored.Match match) throws IOException {
        if (!match.getGame().equals(rules.name()) || match.getVersion() != rules.version()) {
            throw new IOException("The match is of %s version %d, but this is %s version %d"
                    .formatted(match.getGame(), match.getVersion(), rules.name(), rules.version()));
        } else if (match.getTickNanos() <= 0) {
            throw new IOException("The match has no frame length");
        }
        return factory(rules, match);
    }

    private <T> Supplier<W> factory(Rules<C, T, W> typed, Stored.Match match) throws IOException {
        T settings = Values.of(typed.settingsType()).decode(match.getSettings().toByteArray());
        return () -> typed.create(new Start<>(match.getSeed(), match.getSlots(), settings));
    }

    public byte[] encodeCommand(C command) {
        return commands.encode(command);
    }

    public Frame<C> decodeFrame(byte[] bytes) throws IOException {
        return FrameBytes.decode(bytes, commands);
    }

    public ByteString encodeState(Object state) {
        return ByteString.copyFrom(states.encode(state));
    }

    public Object decodeState(ByteString bytes) throws IOException {
        return states.decode(bytes.toByteArray());
    }

    public Scan scanState() {
        return states.scan();
    }

    public ByteString encodeResult(Object result) {
        byte[] bytes = results().encode(result);
        if (bytes.length > MAX_RESULT_BYTES) {
            throw new IllegalArgumentException(
                    "The result takes " + bytes.length + " bytes, over the limit of " + MAX_RESULT_BYTES);
        }
        return ByteString.copyFrom(bytes);
    }

    public Object decodeResult(ByteString bytes) throws IOException {
        if (bytes.size() > MAX_RESULT_BYTES || rules.resultType().isEmpty()) {
            throw new IOException("Not a result of " + rules.name());
        }
        return results().decode(bytes.toByteArray());
    }

    private Values<?> results() {
        return Values.of(rules.resultType()
                .orElseThrow(() -> new IllegalStateException(
                        "To finish a match, name the type of its result with Rules.result(Class)")));
    }

    @SuppressWarnings("unchecked") // Rules.of ties the state's class to the simulation's.
    public void restore(W simulation, Object state) {
        ((Simulation<C, Object>) simulation).restore(rules.stateType().cast(state));
    }
}
