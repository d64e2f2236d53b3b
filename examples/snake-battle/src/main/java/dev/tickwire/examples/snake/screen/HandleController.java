package dev.tickwire.examples.snake.screen;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.math.Vector2;
import dev.tickwire.examples.snake.rules.Order;
import dev.tickwire.examples.snake.rules.Snake;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Turns the mouse, the keys and the on-screen joystick into a course. Whichever was used last steers. */
final class HandleController {
    /** How far the joystick is pushed, up to 1. */
    final Vector2 stick = new Vector2();

    boolean boostButton;

    private boolean mouseSteers;
    private boolean mouseBoosts;
    private @Nullable Integer heading;

    void useMouse() {
        mouseSteers = true;
    }

    void pressMouse() {
        mouseSteers = true;
        mouseBoosts = true;
    }

    Order.Steer read(Snake snake, FollowCamera camera) {
        Vector2 push = new Vector2(
                        held(Keys.RIGHT, Keys.D) - held(Keys.LEFT, Keys.A),
                        held(Keys.UP, Keys.W) - held(Keys.DOWN, Keys.S))
                .add(stick);
        if (push.len() > 0.2f) {
            mouseSteers = false;
            aim(push);
        } else if (mouseSteers) {
            Vector2 way = camera.fromHeadTo(Gdx.input.getX(), Gdx.input.getY());
            if (way.len() > Snake.RADIUS) {
                aim(way);
            }
        } else if (!snake.isAlive()) {
            // The next life sets out the way it was born.
            heading = null;
        }
        mouseBoosts &= Gdx.input.isTouched();
        boolean boost = mouseBoosts || boostButton || held(Keys.SPACE, Keys.SHIFT_LEFT) > 0;
        return new Order.Steer(heading == null ? snake.course().heading() : heading, boost);
    }

    private void aim(Vector2 way) {
        heading = Math.round(way.angleDeg()) % 360;
    }

    /** A tap that began and ended between two drawn frames counts too. */
    private static int held(int... keys) {
        return Arrays.stream(keys).anyMatch(key -> Gdx.input.isKeyPressed(key) || Gdx.input.isKeyJustPressed(key))
                ? 1
                : 0;
    }
}
