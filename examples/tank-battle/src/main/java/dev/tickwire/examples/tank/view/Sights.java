package dev.tickwire.examples.tank.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.GlyphLayout;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import dev.tickwire.examples.common.panels.Palette;
import dev.tickwire.examples.common.window.Theme;
import dev.tickwire.examples.tank.client.BaseTank;
import dev.tickwire.examples.tank.client.Content;
import dev.tickwire.examples.tank.client.Field;
import dev.tickwire.examples.tank.rules.Geometry;
import dev.tickwire.examples.tank.rules.Shell;
import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.net.sync.Vec;
import java.util.Comparator;
import java.util.Optional;

/** What is drawn over the battle: name tags, the crosshair, the impact marker, and a radar. */
final class Sights extends Widget {
    private static final float RADAR_RADIUS = 84;
    private static final float RADAR_RANGE = 200;

    /** Further off, the names would cover one another. */
    private static final float NAME_RANGE = 90;

    private final Field field;
    private final Content content;
    private final World world;
    private final Theme theme;
    private final Color ink = new Color();
    private float opacity;
    private float lastHealth;
    private float hurt;

    Sights(Field field, Content content, World world, Theme theme) {
        this.field = field;
        this.content = content;
        this.world = world;
        this.theme = theme;
        this.lastHealth = field.own().health();
        setTouchable(Touchable.disabled);
    }

    @Override
    public void act(float seconds) {
        hurt = field.own().health() < lastHealth ? 1 : Math.max(0, hurt - 2 * seconds);
        lastHealth = field.own().health();
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        opacity = parentAlpha;
        field.tanks().stream()
                .filter(tank -> tank.isAlive() && !tank.equals(field.watched()))
                .sorted(Comparator.comparingDouble(tank -> -distanceTo(tank)))
                .forEach(tank ->
                        onScreen(Geometry.raised(tank.position(), 7)).ifPresent(at -> drawTag(batch, tank, at)));
        if (field.isFighting()) {
            onScreen(field.aim().point()).ifPresent(at -> drawCrosshair(batch, at));
            Shell.Impact impact = field.aim().impact();
            onScreen(impact.point()).ifPresent(at -> {
                shape(batch, Textures.Shape.RING, at, 10, 0, 0.5f);
                shape(batch, Textures.Shape.RING, at, 9, impact.target() == null ? Palette.GOLD : Palette.ACCENT, 1);
            });
        }
        drawRadar(batch, new Vector2(getWidth() - RADAR_RADIUS - 16, getHeight() - RADAR_RADIUS - 16));
        for (int band = 1; hurt > 0 && band <= 4; band++) {
            float width = 12f * band;
            bar(batch, 0, 0, width, getHeight(), Palette.DANGER, 0.2f * hurt);
            bar(batch, getWidth() - width, 0, width, getHeight(), Palette.DANGER, 0.2f * hurt);
        }
        batch.setColor(Color.WHITE);
    }

    private double distanceTo(BaseTank tank) {
        return tank.position().distanceTo(field.watched().position());
    }

    private void drawTag(Batch batch, BaseTank tank, Vector2 at) {
        int color = content.skin(tank.camp()).labelRgb();
        if (distanceTo(tank) > NAME_RANGE) {
            bar(batch, at.x - 17, at.y - 1, 34, 6, Palette.BACKGROUND, 0.8f);
            bar(batch, at.x - 16, at.y, 32 * tank.health(), 4, color, 1);
            return;
        }
        BitmapFont font = theme.getFont("small");
        font.setColor(tint(color, 1));
        GlyphLayout name = new GlyphLayout(font, tank.id());
        float width = Math.max(56, name.width + 12);
        float left = at.x - width / 2;
        bar(batch, left, at.y, width, 27, Palette.BACKGROUND, 0.62f);
        bar(batch, left, at.y, width * tank.health(), 4, color, 1);
        font.draw(batch, name, at.x - name.width / 2, at.y + 22);
        font.setColor(Color.WHITE);
    }

    private void drawCrosshair(Batch batch, Vector2 at) {
        boolean locked = field.aim().locked() != null;
        int color = locked ? Palette.ACCENT : Palette.TEXT;
        float gap = locked ? 13 : 17;
        for (int side = 0; side < 4; side++) {
            Vector2 middle = new Vector2(gap + 6, 0).rotateDeg(90f * side).add(at);
            float width = side % 2 == 0 ? 12 : 2;
            float height = 14 - width;
            bar(batch, middle.x - width / 2 - 1, middle.y - height / 2 - 1, width + 2, height + 2, 0, 0.45f);
            bar(batch, middle.x - width / 2, middle.y - height / 2, width, height, color, 1);
        }
        float loaded = field.own().loaded();
        if (loaded < 1) {
            bar(batch, at.x - 25, at.y - 43, 50, 6, 0, 0.5f);
            bar(batch, at.x - 24, at.y - 42, 48 * loaded, 4, Palette.GOLD, 1);
        }
    }

    /** Up is where the camera looks. A tank out of range stays on the rim. */
    private void drawRadar(Batch batch, Vector2 middle) {
        shape(batch, Textures.Shape.DISC, middle, RADAR_RADIUS / 0.94f, Palette.BACKGROUND, 0.72f);
        bar(batch, middle.x - RADAR_RADIUS, middle.y, 2 * RADAR_RADIUS, 1, Palette.MUTED, 0.3f);
        bar(batch, middle.x, middle.y - RADAR_RADIUS, 1, 2 * RADAR_RADIUS, Palette.MUTED, 0.3f);
        for (TankMap.Obstacle obstacle : field.map().obstacles()) {
            Vector2 at = onRadar(obstacle.centre());
            if (at.len() < RADAR_RADIUS - 4) {
                shape(
                        batch,
                        Textures.Shape.DISC,
                        at.add(middle),
                        1 + 0.4f * (float) obstacle.radius(),
                        Palette.MUTED,
                        0.45f);
            }
        }
        for (BaseTank tank : field.tanks()) {
            Vector2 at = onRadar(tank.position()).limit(RADAR_RADIUS - 6).add(middle);
            int color = tank.equals(field.own())
                    ? Palette.TEXT
                    : content.skin(tank.camp()).labelRgb();
            shape(batch, tank.isAlive() ? Textures.Shape.DISC : Textures.Shape.RING, at, 5, color, 1);
        }
    }

    private Vector2 onRadar(Vec point) {
        Vec line = point.minus(field.watched().position());
        return new Vector2((float) -line.x(), (float) line.z())
                .rotateDeg((float) -field.camera().heading())
                .scl(RADAR_RADIUS / RADAR_RANGE);
    }

    private Optional<Vector2> onScreen(Vec point) {
        Vector3 at = Solids.vector(point);
        if (!world.camera.frustum.pointInFrustum(at)) {
            return Optional.empty();
        }
        world.camera.project(at, 0, 0, getWidth(), getHeight());
        return Optional.of(new Vector2(at.x, at.y));
    }

    private void shape(Batch batch, Textures.Shape shape, Vector2 at, float radius, int rgb, float alpha) {
        batch.setColor(tint(rgb, alpha));
        batch.draw(world.textures.region(shape), at.x - radius, at.y - radius, 2 * radius, 2 * radius);
    }

    private void bar(Batch batch, float x, float y, float width, float height, int rgb, float alpha) {
        batch.setColor(tint(rgb, alpha));
        batch.draw(world.textures.white, x, y, width, height);
    }

    private Color tint(int rgb, float alpha) {
        return ink.set(rgb << 8 | Math.round(255 * alpha * opacity));
    }
}
