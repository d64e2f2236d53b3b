package dev.tickwire.examples.tank.view;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import dev.tickwire.examples.tank.client.BaseTank;
import dev.tickwire.examples.tank.client.Display;
import dev.tickwire.examples.tank.rules.Geometry;
import dev.tickwire.examples.tank.rules.Tank;
import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.net.sync.Vec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;

/** Fire, smoke, dust and sparks. */
final class Effects {
    /** Blending is what costs a software renderer most. */
    private static final int MOST_PARTICLES = 500;

    private static final int MOST_SCORCHES = 16;

    private final List<Particle> particles = new ArrayList<>();
    private final Deque<Vec> scorches = new ArrayDeque<>();
    private final Color color = new Color();

    /** Each fades from one colour to another, given as {@code 0xRRGGBBAA}, while it grows and rises or falls. */
    private enum Stuff {
        FLASH(true, 0xffe9b0ff, 0xff902000, 0.14f, 1.4f, 0),
        SPARK(true, 0xfff0b0ff, 0xff601040, 0.7f, 0.5f, -45),
        FLAME(false, 0xffdc60ff, 0xd8300800, 0.7f, 1.7f, 14),
        SMOKE(false, 0x201d1bc0, 0x58585c00, 2.6f, 3, 11),
        DUST(false, 0xcbb78f80, 0xd6ccb400, 0.9f, 2.6f, 3),
        EARTH(false, 0x4a3824ff, 0x4a382480, 0.8f, 0.8f, -45);

        final boolean glows;
        final int young;
        final int old;
        final float life;
        final float growth;
        final float lift;

        Stuff(boolean glows, int young, int old, float life, float growth, float lift) {
            this.glows = glows;
            this.young = young;
            this.old = old;
            this.life = life;
            this.growth = growth;
            this.lift = lift;
        }
    }

    private static final class Particle {
        final Stuff stuff;
        final Vector3 at;
        final Vector3 velocity;
        final float radius;
        final float spin = MathUtils.random(MathUtils.PI2);
        final float pace = MathUtils.random(0.85f, 1.35f);

        /** From 0 to 1. */
        float age;

        Particle(Stuff stuff, Vec at, float radius, float speed) {
            this.stuff = stuff;
            this.at = Solids.vector(at);
            this.radius = radius * MathUtils.random(0.7f, 1.2f);
            this.velocity = new Vector3().setToRandomDirection().scl(speed * MathUtils.random(0.4f, 1));
            velocity.y = Math.abs(velocity.y);
        }
    }

    void show(Display.Blast blast, Vec at, TankMap map) {
        switch (blast) {
            case SHOT -> {
                emit(Stuff.DUST, 3, at, 0.8f, 5);
                emit(Stuff.FLAME, 2, at, 0.7f, 4);
                emit(Stuff.FLASH, 1, at, 2.8f, 0);
            }
            case MISS -> {
                emit(Stuff.DUST, 5, at, 1.9f, 9);
                emit(Stuff.EARTH, 10, at, 0.4f, 30);
                emit(Stuff.FLAME, 3, at, 1.4f, 6);
                emit(Stuff.FLASH, 1, at, 4, 0);
                if (at.distanceTo(map.onGround(at)) < 1) {
                    scorches.addFirst(at);
                }
            }
            case HIT -> {
                emit(Stuff.FLAME, 6, at, 1.7f, 9);
                emit(Stuff.SPARK, 14, at, 0.4f, 32);
                emit(Stuff.FLASH, 1, at, 5, 0);
            }
            case KILL -> {
                emit(Stuff.SMOKE, 6, at, 2.4f, 12);
                emit(Stuff.FLAME, 14, at, 3, 19);
                emit(Stuff.SPARK, 24, at, 0.55f, 48);
                emit(Stuff.FLASH, 1, at, 13, 0);
                scorches.addFirst(at);
            }
        }
        while (scorches.size() > MOST_SCORCHES) {
            scorches.removeLast();
        }
    }

    void update(Collection<BaseTank> tanks, float seconds) {
        for (Particle particle : particles) {
            particle.age += seconds * particle.pace / particle.stuff.life;
            particle.velocity.scl((float) Math.exp(-2 * seconds)).add(0, particle.stuff.lift * seconds, 0);
            particle.at.mulAdd(particle.velocity, seconds);
        }
        particles.removeIf(particle -> particle.age >= 1);
        tanks.forEach(tank -> emitFrom(tank, seconds));
    }

    private void emitFrom(BaseTank tank, float seconds) {
        Vec top = Geometry.raised(tank.position(), 3.6);
        if (!tank.isAlive()) {
            emit(Stuff.SMOKE, 6 * seconds, Geometry.raised(top, 2), 1.4f, 3);
            emit(Stuff.FLAME, 20 * seconds, top, 1.2f, 5);
            return;
        }
        if (tank.health() < 0.35f) {
            emit(Stuff.SMOKE, 4 * seconds, top, 0.55f, 2);
        }
        double heading = tank.pose().angle(Tank.HEADING);
        Vec track = Geometry.direction(heading + 90, 0).times(MathUtils.randomSign() * BaseTank.TRACK_OFFSET);
        Vec rear =
                tank.position().plus(track).minus(Geometry.direction(heading, 0).times(4));
        emit(Stuff.DUST, 0.6f * (float) tank.velocity().length() * seconds, Geometry.raised(rear, 0.7), 0.6f, 2);
    }

    /** A fraction of a particle is a chance of one. */
    private void emit(Stuff stuff, float count, Vec at, float radius, float speed) {
        for (int left = (int) (count + MathUtils.random()); left > 0 && particles.size() < MOST_PARTICLES; left--) {
            particles.add(new Particle(stuff, at, radius, speed));
        }
    }

    void drawScorches(Sprites sprites, TankMap map) {
        color.set(0x18120c90);
        scorches.forEach(at -> sprites.onGround(map, Textures.Shape.PUFF, at, at.x() * 97, 7, 7, color));
    }

    void draw(Sprites sprites, Camera camera, boolean glowing) {
        Color old = new Color();
        for (Particle particle : particles) {
            Stuff stuff = particle.stuff;
            float radius = particle.radius * MathUtils.lerp(1, stuff.growth, particle.age);
            // What is about to fill the window fades away instead.
            float clear = Noise.ramp(2 * radius, 4 * radius, camera.position.dst(particle.at));
            if (stuff.glows == glowing && clear > 0) {
                color.set(stuff.young).lerp(old.set(stuff.old), particle.age).mul(1, 1, 1, clear);
                Textures.Shape shape = glowing ? Textures.Shape.GLOW : Textures.Shape.PUFF;
                sprites.facing(shape, particle.at, radius, particle.spin + particle.age, color);
            }
        }
    }

    void clear() {
        particles.clear();
        scorches.clear();
    }
}
