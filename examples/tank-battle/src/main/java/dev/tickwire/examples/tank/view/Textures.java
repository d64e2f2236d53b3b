package dev.tickwire.examples.tank.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Disposable;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** Every texture of the game, painted by code. */
final class Textures implements Disposable {
    /** The white shapes in {@link #sprites}, side by side. */
    enum Shape {
        GLOW,
        PUFF,
        SLAB,
        RING,
        DISC
    }

    private static final int CELL = 128;
    private static final List<Shape> SHAPES = List.of(Shape.values());

    final Texture grain = tiling(paint(256, 256, Textures::grain));
    final Texture clouds = tiling(paint(256, 256, Textures::cloud));
    final Texture sprites = paint(CELL * SHAPES.size(), CELL, Textures::sprite);

    /** The middle of the disc: bars drawn with it need no change of texture. */
    final TextureRegion white = new TextureRegion(sprites, sprites.getWidth() - CELL / 2, CELL / 2, 1, 1);

    private final List<TextureRegion> regions = List.of(TextureRegion.split(sprites, CELL, CELL)[0]);

    TextureRegion region(Shape shape) {
        return regions.get(SHAPES.indexOf(shape));
    }

    private static Texture paint(int width, int height, IntBinaryOperator rgba) {
        Pixmap pixels = new Pixmap(width, height, Pixmap.Format.RGBA8888);
        pixels.setBlending(Pixmap.Blending.None);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                pixels.drawPixel(x, y, rgba.applyAsInt(x, y));
            }
        }
        Texture texture = new Texture(pixels, true);
        pixels.dispose();
        // Blending two mipmaps would double the work of a software renderer.
        texture.setFilter(Texture.TextureFilter.MipMapLinearNearest, Texture.TextureFilter.Linear);
        return texture;
    }

    private static Texture tiling(Texture texture) {
        texture.setWrap(Texture.TextureWrap.Repeat, Texture.TextureWrap.Repeat);
        return texture;
    }

    private static int grain(int x, int y) {
        float light = 0.5f + 0.42f * Noise.clouds(x / 16f, y / 16f, 16, 4) + 0.16f * Noise.at(x, y);
        float dry = 0.14f * (Noise.clouds(x / 32f + 3, y / 32f + 5, 8, 2) - 0.5f);
        return Color.rgba8888(Math.min(1, light + dry), Math.min(1, light), light * 0.97f, 1);
    }

    private static int cloud(int x, int y) {
        float cover = Noise.ramp(0.48f, 0.74f, Noise.clouds(x / 51.2f, y / 51.2f, 5, 5));
        return Color.rgba8888(cover, cover, cover, 1);
    }

    private static int sprite(int column, int row) {
        float x = (column % CELL + 0.5f) * 2 / CELL - 1;
        float y = (row + 0.5f) * 2 / CELL - 1;
        float radius = Vector2.len(x, y);
        float alpha = switch (SHAPES.get(column / CELL)) {
            case GLOW -> Noise.ramp(0.95f, 0, radius);
            case PUFF -> Noise.ramp(1.15f, 0.6f, radius + 0.6f * Noise.clouds(3 * x, 3 * y, 16, 3));
            case SLAB -> Noise.ramp(0.95f, 0.65f, Math.abs(x)) * Noise.ramp(0.95f, 0.7f, Math.abs(y));
            case RING -> Noise.ramp(0.11f, 0.05f, Math.abs(radius - 0.82f));
            case DISC -> Noise.ramp(0.95f, 0.92f, radius);
        };
        return Color.rgba8888(1, 1, 1, alpha);
    }

    @Override
    public void dispose() {
        List.of(grain, clouds, sprites).forEach(Texture::dispose);
    }
}
