package dev.tickwire.examples.brawl.client;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.Align;
import dev.tickwire.examples.brawl.rules.Rules;
import dev.tickwire.net.sync.Vec;
import java.util.EnumMap;
import java.util.Map;

/** Draws a few soft-edged shapes in any colour, all from one texture that it paints itself. */
final class Brush {
    private static final int SIZE = 256;

    /** Each shape has this much room, as a share of its size, so that small copies do not bleed into each other. */
    private static final float ROOM = 1.125f;

    enum Shape {
        DISC,
        RING,
        BAR,
        SLASH,
        HEART;

        /** How far inside the shape's edge a point of the square from -1 to 1 lies. */
        private double depth(double x, double y) {
            double radius = Math.hypot(x, y);
            double side = Math.abs(x);
            return switch (this) {
                case DISC -> 1 - radius;
                case RING -> 0.04 - Math.abs(radius - 0.96);
                case BAR -> 1 - Math.max(side, Math.abs(y));
                case SLASH -> Math.min(1 - radius, Math.hypot(x + 0.5, y) - 1.2);
                case HEART ->
                    Math.max(
                            0.5 - Math.hypot(side - 0.42, y - 0.35),
                            Math.min(0.3 - y, Math.min(0.8 - side, (y + 0.85 - 1.08 * side) * 0.67)));
            };
        }
    }

    final SpriteBatch batch = new SpriteBatch(4000);
    private final Map<Shape, TextureRegion> regions = new EnumMap<>(Shape.class);
    private final Texture texture;
    private final Color colour = new Color();

    Brush() {
        Pixmap sheet = new Pixmap(8 * SIZE, SIZE, Pixmap.Format.RGBA8888);
        sheet.setBlending(Pixmap.Blending.None);
        sheet.setColor(0xffffff00);
        sheet.fill();
        Shape[] shapes = Shape.values();
        double pixel = 2.0 * ROOM / SIZE;
        for (int i = 0; i < shapes.length; i++) {
            for (int y = 0; y < SIZE; y++) {
                for (int x = 0; x < SIZE; x++) {
                    double depth = shapes[i].depth((x + 0.5) * pixel - ROOM, ROOM - (y + 0.5) * pixel);
                    int alpha = (int) (255 * Math.max(0, Math.min(1, 0.5 + depth / pixel)));
                    sheet.drawPixel(i * SIZE + x, y, 0xffffff00 | alpha);
                }
            }
        }
        texture = new Texture(sheet, true);
        texture.setFilter(TextureFilter.MipMapLinearNearest, TextureFilter.Linear);
        sheet.dispose();
        for (int i = 0; i < shapes.length; i++) {
            regions.put(shapes[i], new TextureRegion(texture, i * SIZE, 0, SIZE, SIZE));
        }
    }

    Brush colour(int rgb) {
        return colour(rgb, 1);
    }

    Brush colour(int rgb, double alpha) {
        colour.set(rgb << 8).a = (float) Math.max(0, Math.min(1, alpha));
        batch.setColor(colour);
        return this;
    }

    /** Draws a shape that reaches this far along and across its heading. */
    void draw(Shape shape, Vec at, double along, double across, double heading) {
        float x = ROOM * (float) along;
        float y = ROOM * (float) across;
        batch.draw(
                regions.get(shape), (float) at.x() - x, (float) at.y() - y, x, y, 2 * x, 2 * y, 1, 1, (float) heading);
    }

    void draw(Shape shape, Vec at, double radius) {
        draw(shape, at, radius, radius, 0);
    }

    void disc(Vec at, double radius) {
        draw(Shape.DISC, at, radius);
    }

    void line(Vec from, double heading, double length, double width) {
        draw(Shape.BAR, Rules.ahead(from, heading, length / 2), length / 2, width / 2, heading);
    }

    /** Writes in the present colour, centred below a point, with a shadow. */
    void text(BitmapFont font, String text, Vec at) {
        font.setColor(0, 0, 0, 0.6f * colour.a);
        font.draw(batch, text, (float) at.x() + 1, (float) at.y() - 1, 0, Align.center, false);
        font.setColor(colour);
        font.draw(batch, text, (float) at.x(), (float) at.y(), 0, Align.center, false);
        font.setColor(Color.WHITE);
    }

    void dispose() {
        batch.dispose();
        texture.dispose();
    }
}
