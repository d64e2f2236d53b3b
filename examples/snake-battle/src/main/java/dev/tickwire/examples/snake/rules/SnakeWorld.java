package dev.tickwire.examples.snake.rules;

import dev.tickwire.lockstep.math.Fixed;
import dev.tickwire.lockstep.math.GameRandom;
import dev.tickwire.lockstep.sim.Command;
import dev.tickwire.lockstep.sim.Frame;
import dev.tickwire.lockstep.sim.Rules;
import dev.tickwire.lockstep.sim.SeatChange;
import dev.tickwire.lockstep.sim.Simulation;
import dev.tickwire.lockstep.sim.Start;
import java.util.List;
import java.util.stream.IntStream;

/** The map: the walls, the snakes and their food. The origin is the south-west corner. */
public final class SnakeWorld implements Simulation<Order, SnakeWorld.State> {
    /** All that a step depends on. The grids are rebuilt from it. */
    public record State(long frame, long draws, List<Snake.State> snakes, Food.State food) {}

    public static final Rules<Order, Settings, SnakeWorld> RULES = Rules.of(
                    "snake", Order.class, State.class, Settings.DEFAULT, SnakeWorld::new)
            .held(Order.Steer.class)
            .result(Standings.class);

    static final int COMPUTER_REVIVES_AFTER = 20;

    /** Computer snakes decide only this often, which is what lets a player cut them off. */
    private static final int REACTION_FRAMES = 3;
    /** Room for the longest newborn, whichever way it lies. */
    private static final int NEST = Snake.LONGEST_AT_BIRTH * Body.SPACING + Snake.RADIUS;

    private static final int NESTS_TO_TRY = 8;
    private static final int UNHARMED = -2;

    private final Settings settings;
    private final GameRandom random;
    private final Grid nodes;
    private final Food food;
    private final List<Snake> snakes;
    private final int[] killers;
    private long frame;

    public SnakeWorld(Start<Settings> start) {
        settings = start.settings();
        random = GameRandom.stream(start.seed(), "births");
        food = new Food(settings, start.seed());
        nodes = new Grid(settings, settings.snakes() * Body.RING);
        killers = new int[settings.snakes()];
        snakes = IntStream.range(0, settings.snakes())
                .mapToObj(slot -> new Snake(slot, nodes))
                .toList();
        snakes.forEach(this::hatch);
    }

    @Override
    public void step(Frame<Order> input) {
        frame = input.number();
        input.seatChanges().forEach(this::seat);
        input.commands().forEach(this::obey);
        // Each phase ends for all snakes before the next begins, so a head-on crash treats both alike.
        snakes.forEach(this::think);
        snakes.forEach(Snake::advance);
        snakes.forEach(snake -> killers[snake.slot()] = killerOf(snake));
        for (Snake snake : snakes) {
            if (killers[snake.slot()] != UNHARMED) {
                snake.die(killers[snake.slot()], food);
            }
        }
        for (Snake snake : snakes) {
            if (snake.isAlive()) {
                snake.eat(food);
            }
        }
        if (frame == settings.frames()) {
            input.finish(standings());
        }
    }

    @Override
    public State snapshot() {
        return new State(
                frame, random.calls(), snakes.stream().map(Snake::snapshot).toList(), food.snapshot());
    }

    @Override
    public void restore(State state) {
        frame = state.frame();
        random.restore(state.draws());
        snakes.forEach(snake -> snake.restore(state.snakes().get(snake.slot())));
        food.restore(state.food());
    }

    public Settings settings() {
        return settings;
    }

    public long frame() {
        return frame;
    }

    /** By slot. */
    public List<Snake> snakes() {
        return snakes;
    }

    public Food food() {
        return food;
    }

    public Standings standings() {
        return Standings.of(snakes);
    }

    private void seat(SeatChange change) {
        Snake snake = snakes.get(change.slot());
        snake.change(change);
        if (change.kind() == SeatChange.Kind.JOINED) {
            hatch(snake);
        }
    }

    private void obey(Command<Order> command) {
        Snake snake = snakes.get(command.slot());
        if (command.value() instanceof Order.Steer steer) {
            snake.steer(steer);
        } else if (!snake.isAlive()) {
            hatch(snake);
        }
    }

    private void think(Snake snake) {
        if (!snake.isComputer()) {
            return;
        }
        if (!snake.isAlive() && snake.age() >= COMPUTER_REVIVES_AFTER) {
            hatch(snake);
        } else if (snake.isAlive() && (frame + snake.slot()) % REACTION_FRAMES == 0) {
            snake.steer(Pilot.steer(this, snake));
        }
    }

    /** Gives birth away from other snakes if it can, facing the middle. */
    private void hatch(Snake snake) {
        long x;
        long y;
        int tries = 0;
        do {
            x = Fixed.of(random.nextInt(NEST, settings.width() - NEST));
            y = Fixed.of(random.nextInt(NEST, settings.height() - NEST));
        } while (++tries < NESTS_TO_TRY && nodes.nearest(x, y, NEST, node -> true) != Grid.NONE);
        int inward = Compass.bearing(Fixed.of(settings.width()) / 2 - x, Fixed.of(settings.height()) / 2 - y);
        snake.hatch(x, y, inward, random.nextInt(Snake.SHORTEST, Snake.LONGEST_AT_BIRTH + 1));
    }

    private int killerOf(Snake snake) {
        if (!snake.isAlive()) {
            return UNHARMED;
        }
        long x = snake.body().x(0);
        long y = snake.body().y(0);
        if (touchesWall(x, y)) {
            return Snake.WALL;
        }
        int rival = snake.isSafe() ? Grid.NONE : rivalNear(snake, x, y, 2 * Snake.RADIUS);
        return rival == Grid.NONE ? UNHARMED : rival;
    }

    boolean touchesWall(long x, long y) {
        long nearest =
                Math.min(Math.min(x, Fixed.of(settings.width()) - x), Math.min(y, Fixed.of(settings.height()) - y));
        return nearest < Fixed.of(Snake.RADIUS);
    }

    /** The slot of the nearest other snake that is solid and within so many units, or {@link Grid#NONE}. */
    int rivalNear(Snake snake, long x, long y, int units) {
        int node = nodes.nearest(x, y, units, point -> {
            Snake owner = snakes.get(Body.owner(point));
            return owner != snake && !owner.isSafe();
        });
        return node == Grid.NONE ? Grid.NONE : Body.owner(node);
    }
}
