package dev.tickwire.fuzz;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.google.protobuf.ByteString;
import dev.tickwire.core.session.Session;
import dev.tickwire.examples.snake.rules.Order;
import dev.tickwire.examples.snake.rules.Settings;
import dev.tickwire.examples.snake.rules.SnakeWorld;
import dev.tickwire.lockstep.CmdModule;
import dev.tickwire.lockstep.Lockstep;
import dev.tickwire.lockstep.internal.ClosedFrame;
import dev.tickwire.lockstep.internal.Wire;
import dev.tickwire.lockstep.sim.Checksum;
import dev.tickwire.lockstep.sim.Frame;
import dev.tickwire.lockstep.sim.Rules;
import dev.tickwire.lockstep.sim.Simulation;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** A server's lockstep messages and snapshots. The client may give up, but its game loop must not be thrown out of. */
class LockstepClientFuzz {
    /** Leaving a match that cannot be run is logged, with nothing thrown. */
    private static final LoggedErrors ERRORS = new LoggedErrors(thrown -> thrown == null);

    private static final Rules<Order, Settings, Idle> RULES =
            Rules.of("snake", Order.class, SnakeWorld.State.class, Settings.DEFAULT, start -> new Idle());
    private static final Pair PAIR = new Pair(Lockstep.PROTOCOL);

    /** Takes any frame and state, so that whatever is thrown is the library's. */
    private static final class Idle implements Simulation<Order, SnakeWorld.State> {
        private SnakeWorld.State state = SnakeSamples.STATE;

        @Override
        public void step(Frame<Order> frame) {}

        @Override
        public SnakeWorld.State snapshot() {
            return state;
        }

        @Override
        public void restore(SnakeWorld.State restored) {
            state = restored;
        }
    }

    static Stream<byte[]> seeds() {
        ByteString state = SnakeSamples.CODING.encodeState(SnakeSamples.STATE);
        Wire.Begin begin = Wire.Begin.newBuilder()
                .setMatch(SnakeSamples.MATCH)
                .setCheckEvery(1)
                .setNewest(1)
                .build();
        Wire.History history = Wire.History.newBuilder()
                .addFrames(ByteString.copyFrom(SnakeSamples.frame(1)))
                .build();
        Pieces pieces = new Pieces();
        Stream.of(
                        begin,
                        history,
                        new ClosedFrame(SnakeSamples.frame(2)),
                        Wire.Want.newBuilder().setFrame(1).build(),
                        begin.toBuilder()
                                .setFrom(1)
                                .setChecksum(Checksum.of(SnakeSamples.STATE))
                                .setStrictDelay(2)
                                .build(),
                        Wire.Chunk.newBuilder()
                                .setFrame(1)
                                .setSize(state.size())
                                .setPart(state)
                                .build(),
                        new ClosedFrame(SnakeSamples.frame(2)),
                        Wire.End.newBuilder().setFrame(2).build())
                .forEach(message -> pieces.add(Lockstep.PROTOCOL, message));
        return Stream.of(pieces.join());
    }

    @MethodSource("seeds")
    @FuzzTest
    void fuzz(byte[] input) {
        Session session = PAIR.session();
        try (var cmd = CmdModule.attach(PAIR.client, RULES)) {
            Pieces.messages(input, Lockstep.PROTOCOL, message -> {
                session.send(message);
                PAIR.network.advance(Settings.TICK);
                cmd.update();
            });
        }
        ERRORS.assertNone();
    }
}
