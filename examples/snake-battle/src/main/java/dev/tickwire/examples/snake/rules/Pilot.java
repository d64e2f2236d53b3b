package dev.tickwire.examples.snake.rules;

/** How a computer snake steers: toward food, unless the way is blocked. It remembers nothing and changes nothing. */
public final class Pilot {
    private static final int SIGHT = 320;
    private static final int CLEARANCE = 2 * Snake.RADIUS + 4;
    private static final int PROBE_SPACING = 28;
    private static final int PROBES = 3;
    /** Turns away from the goal, in the order they are tried. */
    private static final int[] DETOURS = {0, 30, -30, 60, -60, 90, -90, 135, -135, 180};

    private Pilot() {}

    public static Order.Steer steer(SnakeWorld world, Snake snake) {
        long x = snake.body().x(0);
        long y = snake.body().y(0);
        Food food = world.food();
        int piece = food.nearest(x, y, SIGHT / 4);
        boolean far = piece == Grid.NONE;
        if (far) {
            piece = food.nearest(x, y, SIGHT);
        }
        int goal = piece == Grid.NONE ? snake.facing() : Compass.bearing(food.x(piece) - x, food.y(piece) - y);
        // A sharp turn sweeps ground that the probes do not cover, so it is taken in parts.
        goal = snake.facing() + Math.max(-60, Math.min(60, Compass.turn(snake.facing(), goal)));
        int best = goal;
        int mostRoom = -1;
        for (int i = 0; i < DETOURS.length && mostRoom < PROBES; i++) {
            int room = room(world, snake, goal + DETOURS[i]);
            if (room > mostRoom) {
                mostRoom = room;
                best = goal + DETOURS[i];
            }
        }
        boolean race = far && piece != Grid.NONE && food.isRemains(piece) && best == goal;
        return new Order.Steer(Compass.wrap(best), race);
    }

    /** How many probes in this direction are clear. */
    private static int room(SnakeWorld world, Snake snake, int degrees) {
        for (int probe = 0; probe < PROBES; probe++) {
            int ahead = (probe + 1) * PROBE_SPACING;
            long x = snake.body().x(0) + Compass.east(degrees, ahead);
            long y = snake.body().y(0) + Compass.north(degrees, ahead);
            if (world.touchesWall(x, y) || world.rivalNear(snake, x, y, CLEARANCE) != Grid.NONE) {
                return probe;
            }
        }
        return PROBES;
    }
}
