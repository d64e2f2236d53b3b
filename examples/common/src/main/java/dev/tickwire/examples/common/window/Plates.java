package dev.tickwire.examples.common.window;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.NinePatch;
import com.badlogic.gdx.graphics.g2d.PixmapPacker;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.utils.NinePatchDrawable;

/** Draws the rounded rectangles that the theme is made of, at the screen's resolution, into one atlas. */
final class Plates {
    private final PixmapPacker atlas;
    private final float scale;

    Plates(PixmapPacker atlas, float scale) {
        this.atlas = atlas;
        this.scale = scale;
    }

    NinePatchDrawable plate(Color fill, float radius) {
        return plate(fill, fill, 0, radius, 0, 0);
    }

    NinePatchDrawable plate(Color fill, Color edge, float edgeWidth, float radius, float padX, float padY) {
        int corner = MathUtils.ceil(radius * scale) + 1;
        int size = 2 * corner + 2;
        Pixmap pixels = new Pixmap(size, size, Pixmap.Format.RGBA8888);
        pixels.setBlending(Pixmap.Blending.None);
        float reach = size / 2f - radius * scale;
        Color color = new Color();
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                float dx = Math.abs(x + 0.5f - size / 2f) - reach;
                float dy = Math.abs(y + 0.5f - size / 2f) - reach;
                float outside = Vector2.len(Math.max(dx, 0), Math.max(dy, 0)) + Math.min(Math.max(dx, dy), 0);
                float depth = radius * scale - outside;
                color.set(edge).lerp(fill, coverage(depth - edgeWidth * scale));
                color.a *= coverage(depth);
                pixels.drawPixel(x, y, Color.rgba8888(color));
            }
        }
        NinePatch patch = new NinePatch(pack(pixels), corner, corner, corner, corner);
        patch.scale(1 / scale, 1 / scale);
        NinePatchDrawable drawable = new NinePatchDrawable(patch);
        drawable.setPadding(padY, padX, padY, padX);
        drawable.setMinSize(2 * corner / scale, 2 * corner / scale);
        return drawable;
    }

    private static float coverage(float depth) {
        return MathUtils.clamp(depth + 0.5f, 0, 1);
    }

    private TextureRegion pack(Pixmap pixels) {
        PixmapPacker.PixmapPackerRectangle place = atlas.pack(pixels);
        pixels.dispose();
        atlas.updatePageTextures(TextureFilter.Linear, TextureFilter.Linear, false);
        return new TextureRegion(
                place.page.getTexture(), place.getX(), place.getY(), place.getWidth(), place.getHeight());
    }
}
