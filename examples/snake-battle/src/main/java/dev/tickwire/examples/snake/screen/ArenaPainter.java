package dev.tickwire.examples.snake.screen;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Align;
import dev.tickwire.examples.common.panels.Palette;
import dev.tickwire.examples.common.window.Theme;
import dev.tickwire.examples.snake.rules.Food;
import dev.tickwire.examples.snake.rules.Settings;
import dev.tickwire.examples.snake.rules.Snake;
import dev.tickwire.examples.snake.rules.SnakeWorld;
import dev.tickwire.lockstep.math.Fixed;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws a world. Every effect follows from the state, so a rollback or a seek leaves nothing stale behind. */
final class ArenaPainter {
    private static final int TILE = 80;
    private static final int BURST_FRAMES = 9;
    private static final int SPARKS = 14;
    private static final int RIM_LEAD = 4;

    private final SpriteBatch batch = new SpriteBatch();
    private final Brush brush;
    private final Vector2 at = new Vector2();
    private final Vector2 forward = new Vector2();
    /** Where each slot's head was last drawn, since a dead snake has none. */
    private final List<Vector2> heads =
            Stream.generate(Vector2::new).limit(Settings.MAX_SNAKES).toList();

    ArenaPainter(Brush brush) {
        this.brush = brush;
    }

    /** Without a font for the names it draws a dim background for a menu. */
    void paint(View view, FollowCamera camera, @Nullable BitmapFont names) {
        SnakeWorld world = view.world();
        float alpha = view.alpha();
        batch.setProjectionMatrix(camera.lens.combined);
        batch.begin();
        floor(world.settings());
        food(world.food(), world.frame() + alpha, camera);
        for (Snake snake : world.snakes()) {
            if (snake.isAlive()) {
                body(snake, alpha, camera);
                face(snake, alpha);
            } else if (snake.age() < BURST_FRAMES) {
                burst(snake.slot(), (snake.age() + alpha) / BURST_FRAMES);
            }
        }
        if (names == null) {
            float reach = Math.max(camera.lens.viewportWidth, camera.lens.viewportHeight);
            Vector3 centre = camera.lens.position;
            brush.dip(Palette.BACKGROUND, 0.7f).box(batch, centre.x - reach, centre.y - reach, 2 * reach, 2 * reach);
        } else {
            world.snakes().stream().filter(Snake::isAlive).forEach(snake -> name(snake, view, names));
        }
        batch.end();
    }

    private void floor(Settings arena) {
        brush.dip(0x151d31, 1).box(batch, 0, 0, arena.width(), arena.height());
        brush.dip(Palette.LINE, 0.28f);
        for (int x = TILE; x < arena.width(); x += TILE) {
            brush.box(batch, x - 1, 0, 2, arena.height());
        }
        for (int y = TILE; y < arena.height(); y += TILE) {
            brush.box(batch, 0, y - 1, arena.width(), 2);
        }
        brush.dip(Palette.DANGER, 0.1f).frame(batch, 0, 0, arena.width(), arena.height(), 22);
        brush.dip(Palette.DANGER, 0.9f).frame(batch, 0, 0, arena.width(), arena.height(), 5);
    }

    private void food(Food food, float time, FollowCamera camera) {
        for (int piece = 0; piece < food.pieces(); piece++) {
            float x = Fixed.toFloat(food.x(piece));
            float y = Fixed.toFloat(food.y(piece));
            if (food.exists(piece) && camera.sees(x, y, 40)) {
                int color = food.isRemains(piece) ? Palette.GOLD : View.color(piece);
                float radius = (food.isRemains(piece) ? 10 : 7) + MathUtils.sin(time / 4 + piece);
                brush.dip(color, 0.5f).glow(batch, x, y, 3.4f * radius);
                brush.dip(color, 1).disc(batch, x, y, radius);
                brush.dip(0xffffff, 0.7f).disc(batch, x - radius / 4, y + radius / 4, radius / 3);
            }
        }
    }

    private void body(Snake snake, float alpha, FollowCamera camera) {
        int color = View.color(snake.slot());
        int tail = snake.body().length() - 1;
        for (int node = tail; node >= 0 && snake.course().boost(); node--) {
            if (placeInSight(snake, node, alpha, camera)) {
                brush.dip(color, 0.5f).glow(batch, at.x, at.y, 2.6f * radius(snake, node));
            }
        }
        // The rim runs a few nodes ahead of the skin, so it shows only at the sides, and where a snake crosses itself.
        for (int node = tail + RIM_LEAD; node >= 0; node--) {
            int rim = node - RIM_LEAD;
            if (rim >= 0 && !snake.isSafe() && placeInSight(snake, rim, alpha, camera)) {
                brush.dip(color, 1).shade(0.35f).disc(batch, at.x, at.y, radius(snake, rim) + 2.5f);
            }
            if (node <= tail && placeInSight(snake, node, alpha, camera)) {
                brush.dip(color, snake.isSafe() ? 0.25f : 1).shade(node / 3 % 2 == 0 ? 1 : 0.8f);
                brush.disc(batch, at.x, at.y, radius(snake, node));
            }
        }
    }

    private boolean placeInSight(Snake snake, int node, float alpha, FollowCamera camera) {
        View.place(snake, node, alpha, at);
        return camera.sees(at.x, at.y, 3 * Snake.RADIUS);
    }

    /** The tail tapers. */
    private static float radius(Snake snake, int node) {
        return Snake.RADIUS * Math.min(1, 0.7f + (snake.body().length() - 1 - node) * 0.075f);
    }

    /** The pupils look where the snake has been told to go. */
    private void face(Snake snake, float alpha) {
        Vector2 head = View.place(snake, 0, alpha, heads.get(snake.slot()));
        forward.set(head).sub(View.place(snake, 1, alpha, at)).nor();
        int heading = snake.course().heading();
        for (int side = -1; side <= 1; side += 2) {
            float x = head.x + 5 * forward.x - side * 7.5f * forward.y;
            float y = head.y + 5 * forward.y + side * 7.5f * forward.x;
            brush.dip(0xffffff, 1).disc(batch, x, y, 6.5f);
            brush.dip(Palette.BACKGROUND, 1)
                    .disc(batch, x + 2.5f * MathUtils.cosDeg(heading), y + 2.5f * MathUtils.sinDeg(heading), 3.6f);
        }
    }

    private void burst(int slot, float done) {
        Vector2 head = heads.get(slot);
        brush.dip(View.color(slot), 1 - done).glow(batch, head.x, head.y, 50 + 90 * done);
        for (int spark = 0; spark < SPARKS; spark++) {
            at.set((70 + spark % 3 * 25) * (float) Math.sqrt(done), 0).rotateDeg(spark * 360f / SPARKS);
            brush.disc(batch, head.x + at.x, head.y + at.y, 7 - 5 * done);
        }
    }

    private void name(Snake snake, View view, BitmapFont font) {
        Vector2 head = heads.get(snake.slot());
        String name = view.isPlayer() && snake == view.followed() ? "You" : snake.name();
        // On the side away from the body.
        float y = head.y + 6 + (MathUtils.sinDeg(snake.facing()) < -0.3f ? -36 : 36);
        font.setColor(Color.BLACK);
        font.draw(batch, name, head.x + 1, y - 1, 0, Align.center, false);
        font.setColor(Theme.color(snake.isComputer() ? Palette.MUTED : Palette.TEXT));
        font.draw(batch, name, head.x, y, 0, Align.center, false);
        font.setColor(Color.WHITE);
    }

    void dispose() {
        batch.dispose();
    }
}
