package dev.tickwire.examples.tank.view;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.g3d.utils.MeshBuilder;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import dev.tickwire.examples.common.window.Theme;
import dev.tickwire.examples.tank.rules.Geometry;
import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.net.sync.Vec;
import java.util.LinkedHashMap;
import java.util.Map;

/** A map's ground, the mountains around it, and what stands on it. */
final class Landscape implements Disposable {
    private static final int FIELD_CELLS = 32;
    private static final int RIM_CELLS = 11;
    private static final int SIDE = 2 * (FIELD_CELLS + RIM_CELLS) + 1;

    /** How far from its birth points a map without terrain is drawn. */
    private static final float OPEN_REACH = 600;

    final TankMap map;

    private final float reach;
    private final Vector3 middle;
    private final Mesh ground;
    private final Mesh fence;
    private final Map<TankMap.Obstacle, Mesh> obstacles = new LinkedHashMap<>();
    private final Color shadow = new Color(0.03f, 0.07f, 0.1f, 0.5f);

    Landscape(TankMap map) {
        this.map = map;
        reach = map.hasTerrain() ? (float) map.size() / 2 : OPEN_REACH;
        middle = Solids.vector(map.hasTerrain() ? Vec.ZERO : map.birth(1, 0).position());
        ground = newGround();
        fence = Props.fence(map, reach);
        map.obstacles().forEach(obstacle -> obstacles.put(obstacle, Props.of(obstacle, map)));
    }

    void draw(Surfaces surfaces, Camera camera) {
        obstacles.forEach((obstacle, mesh) -> {
            Vector3 foot = Solids.vector(map.onGround(obstacle.centre()));
            boolean inTheWay = obstacle.kind() == TankMap.Obstacle.Kind.TREE
                    && Vector2.dst(foot.x, foot.z, camera.position.x, camera.position.z) < 13;
            if (!inTheWay && camera.frustum.sphereInFrustum(foot, 1.5f * (float) obstacle.height())) {
                surfaces.draw(mesh);
            }
        });
        if (map.hasTerrain()) {
            surfaces.draw(fence);
        }
        surfaces.draw(ground);
    }

    void drawShadows(Sprites sprites) {
        Vec away = Geometry.flat(Surfaces.SUN).times(-1 / Surfaces.SUN.y());
        for (TankMap.Obstacle obstacle : map.obstacles()) {
            double width =
                    (obstacle.kind() == TankMap.Obstacle.Kind.ROCK ? 3.8 : 2.6) * Math.max(obstacle.radius(), 3.6);
            Vec cast = away.times(obstacle.height());
            Vec at = map.onGround(obstacle.centre().plus(cast.times(0.42)));
            Textures.Shape shape =
                    obstacle.kind() == TankMap.Obstacle.Kind.TOWER ? Textures.Shape.SLAB : Textures.Shape.PUFF;
            sprites.onGround(map, shape, at, Geometry.heading(away), width, cast.length() + 0.7 * width, shadow);
        }
    }

    private Mesh newGround() {
        MeshBuilder mesh = Solids.newBuilder();
        for (int index = 0; index < SIDE * SIDE; index++) {
            float x = middle.x + offset(index % SIDE);
            float z = middle.z + offset(index / SIDE);
            Vector3 at = new Vector3(x, height(x, z), z);
            Vector3 normal =
                    new Vector3(height(x - 2, z) - height(x + 2, z), 4, height(x, z - 2) - height(x, z + 2)).nor();
            mesh.vertex(at, normal, cover(at, normal), null);
            if (index % SIDE > 0 && index >= SIDE) {
                mesh.rect((short) index, (short) (index - SIDE), (short) (index - SIDE - 1), (short) (index - 1));
            }
        }
        return mesh.end();
    }

    /** Cells are even within the field, and grow beyond it. */
    private float offset(int line) {
        int cells = line - SIDE / 2;
        int beyond = Math.max(0, Math.abs(cells) - FIELD_CELLS);
        return cells * reach / FIELD_CELLS + Math.signum(cells) * 2f * beyond * beyond;
    }

    private float height(float x, float z) {
        float beyond =
                Vector2.len(Math.max(0, Math.abs(x - middle.x) - reach), Math.max(0, Math.abs(z - middle.z) - reach));
        float peaks = Noise.clouds(x / 95, z / 95, 64, 3);
        return (float) map.heightAt(x, z) + Noise.ramp(2, 190, beyond) * (12 + 190 * peaks * peaks);
    }

    private static Color cover(Vector3 at, Vector3 normal) {
        float lush = Noise.clouds(at.x / 38, at.z / 38, 64, 3);
        float bare = Noise.clouds(at.x / 30 + 20, at.z / 30 + 9, 64, 3);
        return Theme.color(0x5c8a3c)
                .lerp(Theme.color(0xa3b055), Noise.ramp(0.3f, 0.75f, lush + at.y / 120))
                .lerp(Theme.color(0xb89b6a), Noise.ramp(0.58f, 0.7f, bare - Math.min(0, at.y) / 14))
                .lerp(Theme.color(0x4c7046), Noise.ramp(18, 34, at.y))
                .lerp(Theme.color(0x8c8a88), Math.max(Noise.ramp(0.88f, 0.7f, normal.y), Noise.ramp(45, 75, at.y)))
                .lerp(Color.WHITE, Noise.ramp(85, 105, at.y));
    }

    @Override
    public void dispose() {
        ground.dispose();
        fence.dispose();
        obstacles.values().forEach(Mesh::dispose);
    }
}
