package dev.tickwire.examples.snake.screen;

import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.tickwire.examples.snake.rules.Settings;
import org.jspecify.annotations.Nullable;

/** Eases after the followed snake's head, and stays where that snake died. One unit of the world is one of the panels. */
final class FollowCamera {
    /** The share of the window that may lie beyond a wall: enough to keep a head from under the HUD. */
    private static final float BEYOND_WALLS = 0.21f;

    private static final float EASE_PER_SECOND = 7;

    final OrthographicCamera lens = new OrthographicCamera();

    private final Vector2 head = new Vector2();
    private final Vector3 pointer = new Vector3();
    private @Nullable View last;

    void follow(View view, Viewport window, float seconds) {
        if (view.followed().isAlive()) {
            View.place(view.followed(), 0, view.alpha(), head);
        }
        lens.viewportWidth = window.getWorldWidth();
        lens.viewportHeight = window.getWorldHeight();
        float ease = view == last ? 1 - (float) Math.exp(-EASE_PER_SECOND * seconds) : 1;
        last = view;
        Settings arena = view.world().settings();
        lens.position.x += (keptInside(head.x, lens.viewportWidth, arena.width()) - lens.position.x) * ease;
        lens.position.y += (keptInside(head.y, lens.viewportHeight, arena.height()) - lens.position.y) * ease;
        lens.update();
    }

    /** The way from the head to a point of the window. */
    Vector2 fromHeadTo(int windowX, int windowY) {
        lens.unproject(pointer.set(windowX, windowY, 0));
        return new Vector2(pointer.x, pointer.y).sub(head);
    }

    boolean sees(float x, float y, float radius) {
        return Math.abs(x - lens.position.x) < lens.viewportWidth / 2 + radius
                && Math.abs(y - lens.position.y) < lens.viewportHeight / 2 + radius;
    }

    private static float keptInside(float centre, float seen, int arena) {
        float edge = Math.min(seen * (0.5f - BEYOND_WALLS), arena / 2f);
        return MathUtils.clamp(centre, edge, arena - edge);
    }
}
