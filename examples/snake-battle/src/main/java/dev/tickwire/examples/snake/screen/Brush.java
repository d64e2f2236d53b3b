package dev.tickwire.examples.snake.screen;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Vector2;
import org.jspecify.annotations.Nullable;

/** Draws smooth discs, glows and boxes from one small texture, which is made when first needed. */
final class Brush {
    private static final int SIZE = 128;

    private final Color color = new Color();
    private @Nullable Texture texture;

    /** Sets the colour of what is drawn next. */
    Brush dip(int rgb, float opacity) {
        color.set(rgb << 8).a = opacity;
        return this;
    }

    /** Darkens the colour by a factor below 1. */
    Brush shade(float brightness) {
        color.mul(brightness, brightness, brightness, 1);
        return this;
    }

    void disc(Batch batch, float x, float y, float radius) {
        draw(batch, x - radius, y - radius, 2 * radius, 2 * radius, 0, 0.25f, 0, 1);
    }

    void glow(Batch batch, float x, float y, float radius) {
        draw(batch, x - radius, y - radius, 2 * radius, 2 * radius, 0.5f, 0.75f, 0, 1);
    }

    void box(Batch batch, float x, float y, float width, float height) {
        // The middle of the disc.
        draw(batch, x, y, width, height, 0.125f, 0.125f, 0.5f, 0.5f);
    }

    /** The four sides of a rectangle, outside it. */
    void frame(Batch batch, float x, float y, float width, float height, float thickness) {
        box(batch, x - thickness, y - thickness, width + 2 * thickness, thickness);
        box(batch, x - thickness, y + height, width + 2 * thickness, thickness);
        box(batch, x - thickness, y, thickness, height);
        box(batch, x + width, y, thickness, height);
    }

    private void draw(Batch batch, float x, float y, float width, float height, float u, float u2, float v, float v2) {
        if (texture == null) {
            texture = newTexture();
        }
        float before = batch.getPackedColor();
        batch.setColor(color);
        batch.draw(texture, x, y, width, height, u, v, u2, v2);
        batch.setPackedColor(before);
    }

    private static Texture newTexture() {
        // With gaps, or the disc and the glow would bleed into each other when drawn small.
        Pixmap pixels = new Pixmap(4 * SIZE, SIZE, Pixmap.Format.RGBA8888);
        pixels.setBlending(Pixmap.Blending.None);
        pixels.setColor(1, 1, 1, 0);
        pixels.fill();
        float middle = (SIZE - 1) / 2f;
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) {
                float inside = Math.max(0, 1 - Vector2.dst(x, y, middle, middle) / middle);
                pixels.drawPixel(x, y, Color.rgba8888(1, 1, 1, Math.min(1, inside * 20)));
                pixels.drawPixel(2 * SIZE + x, y, Color.rgba8888(1, 1, 1, inside * inside));
            }
        }
        Texture made = new Texture(pixels, true);
        made.setFilter(Texture.TextureFilter.MipMapLinearNearest, Texture.TextureFilter.Linear);
        pixels.dispose();
        return made;
    }

    void dispose() {
        if (texture != null) {
            texture.dispose();
        }
    }
}
