package dev.tickwire.examples.snake.rules;

import dev.tickwire.lockstep.sim.SeatChange;
import java.util.List;

/** The snake in one slot. The same object serves every life and every player of that slot. */
public final class Snake {
    /** The fields of a snake, with its nodes as x, y, x, y from the head. */
    @SuppressWarnings("ArrayRecordComponent")
    public record State(
            String name,
            boolean computer,
            int score,
            int size,
            int age,
            int killer,
            int facing,
            int heading,
            boolean boost,
            int boosted,
            long[] nodes) {}

    public static final int RADIUS = 16;
    /** The {@link #killer()} of a snake that hit a wall. */
    public static final int WALL = -1;

    static final int SHORTEST = 5;
    static final int LONGEST_AT_BIRTH = 15;
    static final int LONGEST = 200;
    static final int SAFE_FRAMES = 30;
    static final int DEGREES_PER_FRAME = 30;
    static final int BOOSTED_FRAMES_PER_NODE = 8;

    private static final int NODES_PER_REMAINS = 3;
    private static final List<String> SPECIES =
            List.of("Adder", "Boa", "Cobra", "Mamba", "Krait", "Taipan", "Viper", "青蛇", "Python", "Racer");

    private final int slot;
    private final Body body;
    private String name;
    private boolean computer = true;
    private int score;
    /** The length that the body is growing toward. */
    private int size;

    private int age;
    private int killer = WALL;
    private int facing;
    private int heading;
    private boolean boost;
    private int boosted;

    Snake(int slot, Grid nodes) {
        this.slot = slot;
        this.body = new Body(nodes, slot);
        this.name = species();
    }

    public int slot() {
        return slot;
    }

    public String name() {
        return name;
    }

    /** Whether the computer steers: the slot is free, or its player is away. */
    public boolean isComputer() {
        return computer;
    }

    public int score() {
        return score;
    }

    /** Empty while the snake is dead. */
    public Body body() {
        return body;
    }

    public boolean isAlive() {
        return body.length() > 0;
    }

    /** Frames since its birth, or since its death. */
    public int age() {
        return age;
    }

    /** A newborn passes through other snakes, and they through it. */
    public boolean isSafe() {
        return age <= SAFE_FRAMES;
    }

    /** The slot of the snake that it last ran into, or {@link #WALL}. */
    public int killer() {
        return killer;
    }

    /** Where the head points, in degrees. */
    public int facing() {
        return facing;
    }

    /** The order that it is following. */
    public Order.Steer course() {
        return new Order.Steer(heading, boost);
    }

    /** How many nodes it advances in a frame. */
    public int stride() {
        return boost ? 2 : 1;
    }

    void change(SeatChange change) {
        computer = change.kind() == SeatChange.Kind.AWAY || change.kind() == SeatChange.Kind.LEFT;
        if (change.kind() == SeatChange.Kind.JOINED) {
            name = change.name().isBlank() ? "Player " + (slot + 1) : change.name();
            score = 0;
        } else if (change.kind() == SeatChange.Kind.LEFT) {
            name = species();
        }
    }

    /** Lays the body out straight behind a head at (x, y). */
    void hatch(long x, long y, int degrees, int length) {
        int behind = (length - 1) * Body.SPACING;
        body.trimTo(0);
        body.addHead(x - Compass.east(degrees, behind), y - Compass.north(degrees, behind));
        while (body.length() < length) {
            body.extend(degrees);
        }
        size = length;
        age = 0;
        facing = degrees;
        heading = degrees;
        boost = false;
    }

    void steer(Order.Steer order) {
        if (order.heading() >= 0 && order.heading() < 360) {
            heading = order.heading();
            boost = order.boost();
        }
    }

    void advance() {
        age++;
        if (!isAlive()) {
            return;
        }
        int most = DEGREES_PER_FRAME / stride();
        for (int i = 0; i < stride(); i++) {
            facing = Compass.wrap(facing + Math.max(-most, Math.min(most, Compass.turn(facing, heading))));
            body.extend(facing);
        }
        if (boost && ++boosted == BOOSTED_FRAMES_PER_NODE) {
            boosted = 0;
            size = Math.max(SHORTEST, size - 1);
        }
        body.trimTo(size);
    }

    void eat(Food food) {
        int points = food.eatAround(body.x(0), body.y(0));
        score += points;
        size = Math.min(LONGEST, size + points);
    }

    void die(int killer, Food food) {
        for (int node = 0; node < body.length(); node += NODES_PER_REMAINS) {
            food.dropRemains(body.x(node), body.y(node));
        }
        body.trimTo(0);
        this.killer = killer;
        score -= score / 2;
        age = 0;
    }

    State snapshot() {
        return new State(name, computer, score, size, age, killer, facing, heading, boost, boosted, body.snapshot());
    }

    void restore(State state) {
        name = state.name();
        computer = state.computer();
        score = state.score();
        size = state.size();
        age = state.age();
        killer = state.killer();
        facing = state.facing();
        heading = state.heading();
        boost = state.boost();
        boosted = state.boosted();
        body.restore(state.nodes());
    }

    private String species() {
        int round = slot / SPECIES.size();
        return SPECIES.get(slot % SPECIES.size()) + (round == 0 ? "" : " " + (round + 1));
    }
}
