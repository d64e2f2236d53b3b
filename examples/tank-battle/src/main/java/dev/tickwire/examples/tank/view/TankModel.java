package dev.tickwire.examples.tank.view;

import static dev.tickwire.examples.tank.view.Solids.circle;
import static dev.tickwire.examples.tank.view.Solids.rectangle;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import dev.tickwire.examples.tank.client.BaseTank;
import dev.tickwire.examples.tank.client.Content;
import dev.tickwire.examples.tank.rules.Geometry;
import dev.tickwire.examples.tank.rules.Tank;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The meshes of a tank in one skin. It faces +z, and stands on the origin. */
final class TankModel implements Disposable {
    private static final int STEEL = 0x3c4044;
    private static final float WHEEL_RADIUS = 0.72f;
    private static final float BELT_RADIUS = WHEEL_RADIUS + 0.12f;
    private static final float AXLE_REACH = 3.1f;

    /** A quarter turn of a wheel, after which wheels and cleats look as they did. */
    private static final float PITCH = MathUtils.HALF_PI * WHEEL_RADIUS;

    private static final int PHASES = 8;

    private final Mesh hull;
    private final Mesh turret;
    private final Mesh gun;
    private final List<Mesh> tracks;
    private final Matrix4 body = new Matrix4();
    private final Matrix4 part = new Matrix4();

    TankModel(Content.Skin skin) {
        Color paint = Color.valueOf(skin.paint());
        Color trim = Color.valueOf(skin.trim());
        Color dark = paint.cpy().mul(0.68f, 0.68f, 0.68f, 1);
        hull = newHull(paint, dark, trim);
        turret = newTurret(paint, dark, trim);
        gun = newGun(dark, trim);
        tracks = IntStream.range(0, PHASES)
                .mapToObj(phase -> newTrack(dark, (float) phase / PHASES))
                .toList();
    }

    /** {@code rolled} gives the way that the left track (1) or the right one (-1) has come. */
    void draw(Surfaces surfaces, Pose pose, IntToDoubleFunction rolled, boolean wrecked) {
        float soot = wrecked ? 1 : 0;
        body.setToTranslation(Solids.vector(pose.position()))
                .rotate(Vector3.Y, (float) pose.angle(Tank.HEADING))
                .rotate(Vector3.X, (float) pose.angle(Tank.PITCH))
                .rotate(Vector3.Z, (float) pose.angle(Tank.ROLL));
        // The gun is stabilised: its angles hold against the horizon, however the hull tilts.
        Vector3 line = Solids.vector(
                        Geometry.direction(pose.angle(Tank.HEADING) + pose.angle(Tank.TURRET), pose.angle(Tank.GUN)))
                .unrotate(body);
        Vec aim = new Vec(line.x, line.y, line.z);
        part.set(body).translate(0, 2.75f, 0).rotate(Vector3.Y, (float) Geometry.heading(aim));
        surfaces.draw(turret, part.rotate(Vector3.Z, 13 * soot), soot);
        part.translate(0, (float) Tank.GUN_HEIGHT - 2.75f, 1.4f);
        surfaces.draw(gun, part.rotate(Vector3.X, wrecked ? 14 : (float) Geometry.pitch(aim)), soot);
        surfaces.draw(hull, body, soot);
        for (int side : new int[] {1, -1}) {
            int phase = Math.floorMod(Math.round(rolled.applyAsDouble(side) / PITCH * PHASES), PHASES);
            part.set(body).translate(side * (float) BaseTank.TRACK_OFFSET, BELT_RADIUS + 0.1f, 0);
            surfaces.draw(tracks.get(phase), part, soot);
        }
    }

    private static Mesh newHull(Color paint, Color dark, Color trim) {
        Solids hull = new Solids();
        hull.paint(dark).loft(rectangle(0.6f, 3.4f, -3.3f, 3), rectangle(1.95f, 3.4f, -3.9f, 4.1f));
        hull.paint(paint).loft(rectangle(1.95f, 5.2f, -3.9f, 4.1f), rectangle(2.75f, 4.2f, -3.5f, 2.3f));
        for (int side : new int[] {1, -1}) {
            hull.paint(paint).at(side * 2.4f, 1.98f, 0).box(1.4f, 0.14f, 7.4f);
            hull.paint(dark).at(side * 2.65f, 2.25f, -1.6f).box(0.6f, 0.45f, 2);
            hull.paint(trim).at(side * 1.7f, 2.4f, 3.3f).box(0.45f, 0.35f, 0.35f);
            hull.paint(STEEL)
                    .at(side * 1.2f, 2.1f, -3.6f)
                    .turned(Vector3.X, -80)
                    .tube(6, 0.26f, 0.26f, 0.75f);
        }
        for (int slat = 0; slat < 3; slat++) {
            hull.paint(STEEL).at(0, 2.78f, -3.2f + 0.36f * slat).box(2.8f, 0.08f, 0.2f);
        }
        return hull.build();
    }

    private static Mesh newTurret(Color paint, Color dark, Color trim) {
        Solids turret = new Solids();
        turret.paint(paint).loft(circle(8, 0, 1.7f), circle(8, 0.4f, 2.05f), circle(8, 1.45f, 1.5f));
        turret.paint(trim).loft(circle(8, 0.72f, 1.91f), circle(8, 0.95f, 1.79f));
        turret.paint(dark).at(0, 0.8f, -2).box(2, 0.75f, 0.9f);
        turret.paint(dark).at(0.5f, 1.45f, -0.3f).tube(8, 0.6f, 0.52f, 0.35f);
        turret.paint(STEEL).at(-0.6f, 1.55f, 0.6f).box(0.45f, 0.25f, 0.4f);
        turret.paint(STEEL).at(-0.9f, 1.2f, -1.1f).tube(3, 0.06f, 0.04f, 2.4f);
        return turret.paint(trim).at(-0.9f, 3.3f, -1.5f).box(0.04f, 0.45f, 0.8f).build();
    }

    private static Mesh newGun(Color dark, Color trim) {
        Solids gun = new Solids().paint(dark).at(0, 0, 0.3f).box(1.2f, 0.85f, 0.9f);
        gun.at(0, 0, 0).turned(Vector3.X, 90).tube(8, 0.3f, 0.21f, 4.9f);
        gun.paint(trim).at(0, 0, 2.6f).turned(Vector3.X, 90).tube(8, 0.3f, 0.3f, 0.4f);
        return gun.paint(STEEL)
                .at(0, 0, 4.6f)
                .turned(Vector3.X, 90)
                .tube(8, 0.33f, 0.33f, 0.65f)
                .build();
    }

    /** One track with its wheels, rolled on by a share of {@link #PITCH}. Its origin is the middle axle. */
    private static Mesh newTrack(Color wheels, float share) {
        Solids track = new Solids().paint(0x24262a);
        track.loft(beltOutline(-0.55f), beltOutline(0.55f));
        for (int wheel = -2; wheel <= 2; wheel++) {
            float z = wheel * AXLE_REACH / 2;
            track.paint(wheels).at(0.62f, 0, z).turned(Vector3.Z, 90).tube(8, WHEEL_RADIUS, WHEEL_RADIUS, 1.24f);
            track.paint(0xa0a4a6)
                    .at(0, 0, z)
                    .turned(Vector3.X, 90 * share)
                    .box(1.32f, 0.16f, 1)
                    .box(1.32f, 1, 0.16f);
        }
        float around = 4 * AXLE_REACH + MathUtils.PI2 * BELT_RADIUS;
        int cleats = Math.round(around / PITCH);
        for (int cleat = 0; cleat < cleats; cleat++) {
            float way = (cleat + share) * around / cleats;
            // The second half of the belt is the first, turned upside down.
            int half = way < around / 2 ? 1 : -1;
            float along = way % (around / 2);
            float bend = Math.max(0, along - 2 * AXLE_REACH) / BELT_RADIUS;
            float z = Math.min(along, 2 * AXLE_REACH) - AXLE_REACH + BELT_RADIUS * MathUtils.sin(bend);
            track.paint(0x63615c)
                    .at(0, half * BELT_RADIUS * MathUtils.cos(bend), half * z)
                    .turned(Vector3.X, bend * MathUtils.radDeg)
                    .box(1.25f, 0.18f, 0.45f);
        }
        return track.build();
    }

    private static Vector3[] beltOutline(float x) {
        return IntStream.range(0, 10)
                .mapToObj(corner -> new Vector3(x, BELT_RADIUS, 0)
                        .rotate(Vector3.X, 45f * (corner < 5 ? corner : corner - 1))
                        .add(0, 0, corner < 5 ? AXLE_REACH : -AXLE_REACH))
                .toArray(Vector3[]::new);
    }

    @Override
    public void dispose() {
        Stream.concat(Stream.of(hull, turret, gun), tracks.stream()).forEach(Mesh::dispose);
    }
}
