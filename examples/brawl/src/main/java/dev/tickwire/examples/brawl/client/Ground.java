package dev.tickwire.examples.brawl.client;

import dev.tickwire.examples.brawl.client.Brush.Shape;
import dev.tickwire.examples.brawl.rules.Rules;
import dev.tickwire.examples.brawl.rules.Terrain;
import dev.tickwire.net.sync.Vec;
import java.util.SplittableRandom;

/** Draws the {@link Terrain}: grass, flowers, rocks, the paved ring and the hedge round it all. */
final class Ground {
    static final int GRASS = 0x27564a;

    private static final int HEDGE_BUSHES = 360;

    private Ground() {}

    /** Draws what lies within a distance, along each axis, of the camera. */
    static void draw(Brush brush, Vec camera, Vec reach) {
        Vec low = camera.minus(reach);
        Vec high = camera.plus(reach);
        if (camera.length() < Terrain.RING_RADIUS + reach.length()) {
            drawRing(brush);
        }
        for (int column = Terrain.plotOf(low.x()); column <= Terrain.plotOf(high.x()); column++) {
            for (int row = Terrain.plotOf(low.y()); row <= Terrain.plotOf(high.y()); row++) {
                drawPlants(brush, column, row);
                Terrain.Rock rock = Terrain.rockIn(column, row);
                if (rock != null) {
                    drawRock(brush, rock.centre(), rock.radius());
                }
            }
        }
        for (int bush = 0; bush < HEDGE_BUSHES; bush++) {
            Vec at = Rules.ahead(Vec.ZERO, bush * 360.0 / HEDGE_BUSHES, Terrain.RADIUS + 45);
            if (at.distanceTo(camera) < reach.length() + 60) {
                brush.colour(0x14332d).disc(at, 50 + bush % 3 * 4);
                brush.colour(0x1b453a).disc(at.plus(new Vec(-6, 8)), 32);
            }
        }
    }

    private static void drawRing(Brush brush) {
        brush.colour(0x4b5a58).disc(Vec.ZERO, Terrain.RING_RADIUS);
        for (int course = 1; course <= 5; course++) {
            double radius = course * Terrain.RING_RADIUS / 5 - 26;
            int stones = course * 7 - 2;
            for (int stone = 0; stone < stones; stone++) {
                double heading = course * 11 + stone * 360.0 / stones;
                brush.colour(course == 5 ? 0x74817c : 0x576662 + 0x030303 * (stone * 7 % 3))
                        .draw(
                                Shape.BAR,
                                Rules.ahead(Vec.ZERO, heading, radius),
                                course == 1 ? 14 : 26,
                                Math.PI * (radius - 18) / stones,
                                heading);
            }
        }
    }

    private static void drawPlants(Brush brush, int column, int row) {
        SplittableRandom random = Terrain.randomOf(column, row).split();
        for (int plant = 0; plant < 14; plant++) {
            Vec at = new Vec(column + random.nextDouble(0.1, 0.9), row + random.nextDouble(0.1, 0.9))
                    .times(Terrain.PLOT);
            if (at.length() < Terrain.RING_RADIUS + 50) {
                continue;
            }
            if (plant < 3) {
                brush.colour(0x2c6051).draw(Shape.DISC, at, 44, 26, 0);
            } else if (plant < 12) {
                brush.colour(0x3d7d62);
                for (int lean = -30; lean <= 30; lean += 30) {
                    brush.draw(Shape.DISC, Rules.ahead(at, 90 + lean, 7), 7, 1.6, 90 + lean);
                }
            } else {
                brush.colour(plant == 12 ? 0xdfe8d8 : 0xe3a7c0, 0.8);
                for (int petal = 0; petal < 5; petal++) {
                    brush.disc(Rules.ahead(at, 72 * petal, 3.8), 2.5);
                }
                brush.colour(0xf0c75e).disc(at, 2);
            }
        }
    }

    private static void drawRock(Brush brush, Vec at, double radius) {
        brush.colour(0, 0.25).disc(at.plus(new Vec(6, -8)), radius + 2);
        brush.colour(0x3c4859).disc(at, radius);
        brush.colour(0x5c6b80)
                .draw(Shape.DISC, at.plus(new Vec(-0.06, 0.12).times(radius)), 0.88 * radius, 0.8 * radius, 20);
        brush.colour(0x74849a)
                .draw(Shape.DISC, at.plus(new Vec(-0.22, 0.36).times(radius)), 0.48 * radius, 0.32 * radius, 25);
        brush.colour(0x47755f)
                .draw(Shape.DISC, at.plus(new Vec(0.36, -0.2).times(radius)), 0.28 * radius, 0.16 * radius, 50);
    }
}
