package dev.tickwire.examples.tank.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.utils.MeshBuilder;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import dev.tickwire.examples.common.window.Theme;
import dev.tickwire.net.sync.Vec;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds a flat-shaded mesh out of convex solids. */
final class Solids {
    private final MeshBuilder mesh = newBuilder();
    private final Matrix4 place = new Matrix4();
    private final Color color = new Color();

    static MeshBuilder newBuilder() {
        MeshBuilder builder = new MeshBuilder();
        builder.begin(Usage.Position | Usage.Normal | Usage.ColorPacked, GL20.GL_TRIANGLES);
        return builder;
    }

    static Vector3 vector(Vec vec) {
        return new Vector3((float) vec.x(), (float) vec.y(), (float) vec.z());
    }

    /** The colour of the solids that follow. */
    Solids paint(Color paint) {
        color.set(paint);
        return this;
    }

    Solids paint(int rgb) {
        return paint(Theme.color(rgb));
    }

    /** The origin of the solids that follow, which stand upright again. */
    Solids at(float x, float y, float z) {
        place.setToTranslation(x, y, z);
        return this;
    }

    Solids turned(Vector3 axis, float degrees) {
        place.rotate(axis, degrees);
        return this;
    }

    /** A box around the origin. */
    Solids box(float width, float height, float length) {
        return loft(
                rectangle(-height / 2, width, -length / 2, length / 2),
                rectangle(height / 2, width, -length / 2, length / 2));
    }

    /** A cylinder or a cone that rises from the origin. */
    Solids tube(int sides, float bottomRadius, float topRadius, float height) {
        return loft(circle(sides, 0, bottomRadius), circle(sides, height, topRadius));
    }

    /** The solid through these outlines, which have the same number of corners. */
    Solids loft(Vector3[]... outlines) {
        Vector3[][] rings = Stream.of(outlines)
                .map(ring ->
                        Stream.of(ring).map(corner -> corner.cpy().mul(place)).toArray(Vector3[]::new))
                .toArray(Vector3[][]::new);
        int corners = rings[0].length;
        Vector3 inside = new Vector3();
        Stream.of(rings).flatMap(Stream::of).forEach(corner -> inside.mulAdd(corner, 1f / corners / rings.length));
        for (int ring = 1; ring < rings.length; ring++) {
            for (int corner = 0; corner < corners; corner++) {
                int next = (corner + 1) % corners;
                face(inside, rings[ring - 1][corner], rings[ring - 1][next], rings[ring][next], rings[ring][corner]);
            }
        }
        face(inside, rings[0]);
        face(inside, rings[rings.length - 1]);
        return this;
    }

    static Vector3[] rectangle(float y, float width, float back, float front) {
        float x = width / 2;
        return new Vector3[] {
            new Vector3(-x, y, back), new Vector3(x, y, back), new Vector3(x, y, front), new Vector3(-x, y, front)
        };
    }

    static Vector3[] circle(int sides, float y, float radius) {
        return IntStream.range(0, sides)
                .mapToObj(side -> new Vector3(radius, y, 0).rotate(Vector3.Y, (side + 0.5f) * 360 / sides))
                .toArray(Vector3[]::new);
    }

    Mesh build() {
        return mesh.end();
    }

    private void face(Vector3 inside, Vector3... corners) {
        for (int i = 2; i < corners.length; i++) {
            Vector3 a = corners[0];
            Vector3 normal = corners[i - 1].cpy().sub(a).crs(corners[i].cpy().sub(a));
            if (normal.isZero(1e-10f)) {
                continue;
            }
            boolean outward = normal.dot(a.cpy().sub(inside)) > 0;
            normal.nor().scl(outward ? 1 : -1);
            mesh.triangle(
                    mesh.vertex(a, normal, color, null),
                    mesh.vertex(corners[outward ? i - 1 : i], normal, color, null),
                    mesh.vertex(corners[outward ? i : i - 1], normal, color, null));
        }
    }
}
