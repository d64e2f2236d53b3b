package dev.tickwire.examples.common.window;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.tickwire.examples.common.panels.Palette;

/** What lies behind the menus: wires, with ticks running along them. */
final class Backdrop {
    private static final float SPACING = 48;
    private static final float TAIL = 180;

    private final ShapeRenderer shapes = new ShapeRenderer();
    private final Color wire = Theme.color(Palette.CARD);
    private final Color tick = Theme.color(Palette.ACCENT).mul(1, 1, 1, 0.55f);
    private final Color faded = Theme.color(Palette.ACCENT).mul(1, 1, 1, 0);
    private float seconds;

    void draw(Viewport viewport) {
        seconds += Gdx.graphics.getDeltaTime();
        float width = viewport.getWorldWidth();
        Gdx.gl.glEnable(GL20.GL_BLEND);
        shapes.setProjectionMatrix(viewport.getCamera().combined);
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        for (int row = 0; row * SPACING < viewport.getWorldHeight(); row++) {
            float y = (row + 0.5f) * SPACING;
            float speed = 70 + 40 * MathUtils.sin(row * 2.4f);
            float head = (row * row * 397 + seconds * speed) % (width + TAIL);
            shapes.rect(0, y, width, 2, wire, wire, wire, wire);
            shapes.rect(head - TAIL, y, TAIL, 2, faded, tick, tick, faded);
        }
        shapes.end();
    }

    void dispose() {
        shapes.dispose();
    }
}
