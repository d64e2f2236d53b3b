package dev.tickwire.examples.common.window;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.math.Matrix4;

/** Moves glyphs and plates onto whole pixels, where they stay sharp whatever the window's size. */
final class PixelBatch extends SpriteBatch {
    private static final int FLOATS_PER_VERTEX = 5;

    private float[] snapped = new float[0];

    @Override
    public void draw(Texture texture, float[] vertices, int offset, int count) {
        if (snapped.length < count) {
            snapped = new float[2 * count];
        }
        System.arraycopy(vertices, offset, snapped, 0, count);
        float[] projection = getProjectionMatrix().val;
        float[] transform = getTransformMatrix().val;
        float across = projection[Matrix4.M00] * Gdx.graphics.getBackBufferWidth() / 2;
        float up = projection[Matrix4.M11] * Gdx.graphics.getBackBufferHeight() / 2;
        for (int i = 0; i < count; i += FLOATS_PER_VERTEX) {
            snapped[i] = snap(snapped[i], transform[Matrix4.M03], across);
            snapped[i + 1] = snap(snapped[i + 1], transform[Matrix4.M13], up);
        }
        super.draw(texture, snapped, 0, count);
    }

    private static float snap(float units, float origin, float pixelsPerUnit) {
        // The bias keeps two edges that both lie on half a pixel from rounding apart.
        return Math.round((origin + units) * pixelsPerUnit + 0.01f) / pixelsPerUnit - origin;
    }
}
