package dev.tickwire.examples.snake;

import dev.tickwire.examples.common.Bot;
import dev.tickwire.examples.snake.rules.Order;
import dev.tickwire.examples.snake.rules.Pilot;
import dev.tickwire.examples.snake.rules.Snake;
import dev.tickwire.examples.snake.rules.SnakeWorld;
import dev.tickwire.lockstep.CmdModule;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.room.Join;

/** Plays over the network as a person would, steering by the computer snakes' {@link Pilot}. */
public final class SnakeBot implements Bot {
    private final CmdModule<Order, SnakeWorld> cmd;
    private long actedAt;

    public SnakeBot(NetManager net, Join join) {
        cmd = CmdModule.attach(net, SnakeWorld.RULES);
        net.join(join);
    }

    public CmdModule<Order, SnakeWorld> cmd() {
        return cmd;
    }

    @Override
    public void update() {
        cmd.update();
        if (cmd.frame() == actedAt || cmd.slot() < 0) {
            return;
        }
        actedAt = cmd.frame();
        SnakeWorld world = cmd.simulation();
        Snake snake = world.snakes().get(cmd.slot());
        Order order = snake.isAlive() ? Pilot.steer(world, snake) : new Order.Revive();
        if (!order.equals(snake.course())) {
            cmd.submit(order);
        }
    }

    @Override
    public double progress() {
        if (cmd.outcome().isPresent()) {
            return 1;
        }
        int frames = cmd.hasStarted() ? cmd.confirmed().settings().frames() : 0;
        return frames == 0 ? 0 : actedAt / (frames + 1.0);
    }
}
