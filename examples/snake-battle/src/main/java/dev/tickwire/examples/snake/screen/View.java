package dev.tickwire.examples.snake.screen;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import dev.tickwire.examples.snake.rules.Body;
import dev.tickwire.examples.snake.rules.Snake;
import dev.tickwire.examples.snake.rules.SnakeWorld;
import dev.tickwire.lockstep.math.Fixed;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** A running world, live or replayed, and the snake that is being watched in it. */
final class View {
    static final int NOBODY = -1;

    private static final int[] COLORS = {
        0x3ddbb0, 0xff8a5c, 0x6aa9ff, 0xffc857, 0xd68bff, 0xff7eb6, 0xa6e35c, 0x5ce1f0, 0xd9c3a0, 0x9d9bff
    };

    private final Supplier<SnakeWorld> world;
    private final DoubleSupplier alpha;
    private final int own;
    private int followed;

    /** {@code own} is the player's slot, or {@link #NOBODY}. */
    View(Supplier<SnakeWorld> world, DoubleSupplier alpha, int own) {
        this.world = world;
        this.alpha = alpha;
        this.own = own;
        this.followed = Math.max(0, own);
    }

    static int color(int slot) {
        return COLORS[slot % COLORS.length];
    }

    SnakeWorld world() {
        return world.get();
    }

    float alpha() {
        return (float) alpha.getAsDouble();
    }

    boolean isPlayer() {
        return own != NOBODY;
    }

    Snake followed() {
        return world().snakes().get(followed);
    }

    /** Moves on by so many slots. A player stays with their own snake. */
    void followNext(int step) {
        followed = isPlayer()
                ? own
                : Math.floorMod(followed + step, world().snakes().size());
    }

    /**
     * Where to draw a node. A body slides along itself, so between frames each node lies a little further back on the
     * same path, and no earlier state is needed.
     */
    static Vector2 place(Snake snake, int node, float alpha, Vector2 out) {
        Body body = snake.body();
        float along = node + (1 - alpha) * snake.stride();
        int before = Math.min((int) along, body.length() - 2);
        return out.set(
                MathUtils.lerp(Fixed.toFloat(body.x(before)), Fixed.toFloat(body.x(before + 1)), along - before),
                MathUtils.lerp(Fixed.toFloat(body.y(before)), Fixed.toFloat(body.y(before + 1)), along - before));
    }
}
