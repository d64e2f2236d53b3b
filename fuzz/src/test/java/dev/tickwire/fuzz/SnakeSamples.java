package dev.tickwire.fuzz;

import dev.tickwire.examples.snake.rules.Order;
import dev.tickwire.examples.snake.rules.Settings;
import dev.tickwire.examples.snake.rules.SnakeWorld;
import dev.tickwire.lockstep.replay.internal.Coding;
import dev.tickwire.lockstep.replay.internal.FrameBytes;
import dev.tickwire.lockstep.replay.internal.Stored;
import dev.tickwire.lockstep.sim.Rules;
import dev.tickwire.lockstep.sim.SeatChange;
import dev.tickwire.lockstep.sim.Start;

/** The parts of a small match of snake, as seeds. */
final class SnakeSamples {
    static final Rules<Order, Settings, SnakeWorld> RULES = SnakeWorld.RULES.settings(new Settings(480, 480, 2, 2, 0));
    static final Coding<Order, SnakeWorld> CODING = new Coding<>(RULES);
    static final Stored.Match MATCH = CODING.match(1, 2, Settings.TICK);
    static final SnakeWorld.State STATE =
            RULES.create(new Start<>(1, 2, RULES.settings())).snapshot();
    static final byte[] STEER = CODING.encodeCommand(new Order.Steer(90, true));

    private SnakeSamples() {}

    static byte[] frame(long number) {
        FrameBytes frame = new FrameBytes();
        frame.begin(number);
        frame.add(new SeatChange(0, SeatChange.Kind.JOINED, "Ada"));
        frame.add(0, STEER);
        return frame.end();
    }
}
