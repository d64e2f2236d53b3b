package dev.tickwire.examples.tank.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.glutils.ImmediateModeRenderer20;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import dev.tickwire.examples.tank.rules.Geometry;
import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.net.sync.Vec;

/** Draws what is see-through: smoke and fire that face the camera, and shadows and marks that lie on the ground. */
final class Sprites implements Disposable {
    private static final int QUAD_VERTICES = 6;

    /** A mark on the ground bends this often to follow it. */
    private static final double CELL_LENGTH = 4;

    /** Enough to clear the ground between the points at which its height is read. */
    private static final float LIFT = 0.22f;

    private final ImmediateModeRenderer20 batch = new ImmediateModeRenderer20(1000 * QUAD_VERTICES, false, true, 1);
    private final Textures textures;
    private final Camera camera;
    private final Vector3 right = new Vector3();
    private final Vector3 up = new Vector3();
    private final Vector3 corner = new Vector3();

    Sprites(Textures textures, Camera camera) {
        this.textures = textures;
        this.camera = camera;
    }

    /** Sprites that glow add their light to what is behind them; others cover it. */
    void pass(boolean glowing, Runnable draw) {
        right.set(camera.direction).crs(Vector3.Y).nor();
        up.set(right).crs(camera.direction).nor();
        textures.sprites.bind();
        Gdx.gl.glEnable(GL20.GL_BLEND);
        Gdx.gl.glBlendFunc(GL20.GL_SRC_ALPHA, glowing ? GL20.GL_ONE : GL20.GL_ONE_MINUS_SRC_ALPHA);
        batch.begin(camera.combined, GL20.GL_TRIANGLES);
        draw.run();
        batch.end();
    }

    void facing(Textures.Shape shape, Vector3 at, float radius, float spin, Color color) {
        float cos = radius * MathUtils.cos(spin);
        float sin = radius * MathUtils.sin(spin);
        sheet(
                shape,
                color,
                1,
                (x, y) -> corner.set(at).mulAdd(right, x * cos - y * sin).mulAdd(up, x * sin + y * cos));
    }

    void onGround(TankMap map, Textures.Shape shape, Vec at, double heading, double width, double length, Color color) {
        if (!camera.frustum.sphereInFrustum(Solids.vector(at), (float) length)) {
            return;
        }
        Vec along = Geometry.direction(heading, 0).times(length / 2);
        Vec across = Geometry.direction(heading + 90, 0).times(width / 2);
        sheet(shape, color, (int) Math.ceil(length / CELL_LENGTH), (u, v) -> {
            double x = at.x() + u * across.x() + v * along.x();
            double z = at.z() + u * across.z() + v * along.z();
            return corner.set((float) x, (float) map.heightAt(x, z) + LIFT, (float) z);
        });
    }

    private void sheet(Textures.Shape shape, Color color, int cells, Layout layout) {
        if (batch.getNumVertices() + cells * cells * QUAD_VERTICES > batch.getMaxVertices()) {
            batch.flush();
        }
        TextureRegion region = textures.region(shape);
        for (int vertex = 0; vertex < cells * cells * QUAD_VERTICES; vertex++) {
            int cell = vertex / QUAD_VERTICES;
            // The two triangles take the corners 0, 1, 2 and 1, 2, 3.
            int index = vertex % 3 + vertex % QUAD_VERTICES / 3;
            int column = cell % cells + index % 2;
            int row = cell / cells + index / 2;
            float u = (float) column / cells;
            float v = (float) row / cells;
            Vector3 at = layout.place(2 * u - 1, 2 * v - 1);
            batch.color(color);
            batch.texCoord(MathUtils.lerp(region.getU(), region.getU2(), u), v);
            batch.vertex(at.x, at.y, at.z);
        }
    }

    @Override
    public void dispose() {
        batch.dispose();
    }

    private interface Layout {
        /** Both run from -1 to 1. */
        Vector3 place(float x, float y);
    }
}
