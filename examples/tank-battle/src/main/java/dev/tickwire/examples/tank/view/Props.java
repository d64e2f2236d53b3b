package dev.tickwire.examples.tank.view;

import static dev.tickwire.examples.tank.view.Solids.circle;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.math.Vector3;
import dev.tickwire.examples.common.window.Theme;
import dev.tickwire.examples.tank.rules.TankMap;
import java.util.Random;
import java.util.stream.Stream;

/** The meshes of rocks, trees, towers and the fence. */
final class Props {
    private static final int POSTS_A_SIDE = 24;

    private Props() {}

    static Mesh of(TankMap.Obstacle obstacle, TankMap map) {
        Vector3 foot = Solids.vector(map.onGround(obstacle.centre()));
        float radius = (float) obstacle.radius();
        float height = (float) obstacle.height();
        Solids solids = new Solids().at(foot.x, foot.y, foot.z);
        Random random = new Random((long) (foot.x * 1009 + foot.z * 9176));
        return (switch (obstacle.kind()) {
                    case ROCK -> rock(solids, radius, height, random);
                    case TREE -> tree(solids, radius, height, random);
                    case TOWER -> tower(solids, foot, radius, height);
                })
                .build();
    }

    /** Tank traps along the edge of the field. */
    static Mesh fence(TankMap map, float reach) {
        Solids solids = new Solids().paint(0xb9b4a8);
        for (int post = 0; post < 4 * POSTS_A_SIDE; post++) {
            int side = post / POSTS_A_SIDE;
            Vector3 at = new Vector3(reach + 1, 0, reach * (2f * (post % POSTS_A_SIDE) / POSTS_A_SIDE - 1))
                    .rotate(Vector3.Y, 90f * side);
            solids.at(at.x, (float) map.heightAt(at.x, at.z) - 1, at.z).tube(4, 2.6f, 0.7f, 4);
        }
        return solids.build();
    }

    private static Solids rock(Solids solids, float radius, float height, Random random) {
        Vector3[][] rings = {
            circle(7, -2.5f, radius * 1.05f),
            circle(7, height * 0.35f, radius * 1.08f),
            circle(7, height * 0.78f, radius * 0.8f),
            circle(7, height, radius * 0.35f)
        };
        Stream.of(rings)
                .flatMap(Stream::of)
                .forEach(corner -> corner.scl(
                        random.nextFloat(0.86f, 1.12f), random.nextFloat(0.88f, 1.1f), random.nextFloat(0.86f, 1.12f)));
        return solids.paint(0x9a968e).turned(Vector3.Y, random.nextFloat(360)).loft(rings);
    }

    private static Solids tree(Solids solids, float radius, float height, Random random) {
        solids.paint(0x6b4a32).loft(circle(6, -1, radius * 0.7f), circle(6, height * 0.4f, radius * 0.4f));
        Color needles = Theme.color(0x2c5e3a).lerp(Theme.color(0x4f7d38), random.nextFloat());
        for (int tier = 0; tier < 4; tier++) {
            float from = height * (0.26f + 0.17f * tier);
            solids.paint(needles.mul(1.07f))
                    .turned(Vector3.Y, 25)
                    .loft(circle(7, from, height * (0.27f - 0.05f * tier)), circle(7, from + height * 0.33f, 0));
        }
        return solids;
    }

    private static Solids tower(Solids solids, Vector3 foot, float radius, float height) {
        solids.paint(0x8f887a).loft(circle(12, -3, radius * 1.12f), circle(12, height * 0.14f, radius * 1.04f));
        solids.paint(0xc2b69c).loft(circle(12, 0, radius), circle(12, height * 0.8f, radius * 0.92f));
        solids.paint(0xaa9f88)
                .loft(
                        circle(12, height * 0.74f, radius * 0.9f),
                        circle(12, height * 0.82f, radius * 1.08f),
                        circle(12, height * 0.93f, radius * 1.08f));
        for (int side = 0; side < 12; side++) {
            Vector3 out = new Vector3(0, 0, radius).rotate(Vector3.Y, 30f * side);
            solids.paint(0xc2b69c)
                    .at(foot.x + out.x * 0.96f, foot.y + height * 0.965f, foot.z + out.z * 0.96f)
                    .turned(Vector3.Y, 30f * side)
                    .box(radius * 0.3f, height * 0.08f, radius * 0.16f);
            if (side % 2 == 0) {
                solids.paint(0x26221f)
                        .at(
                                foot.x + out.x * 0.9f,
                                foot.y + height * (side % 4 == 0 ? 0.58f : 0.38f),
                                foot.z + out.z * 0.9f)
                        .turned(Vector3.Y, 30f * side)
                        .box(radius * 0.13f, height * 0.12f, radius * 0.1f);
            }
        }
        return solids;
    }
}
