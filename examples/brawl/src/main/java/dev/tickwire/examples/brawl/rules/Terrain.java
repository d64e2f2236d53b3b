package dev.tickwire.examples.brawl.rules;

import dev.tickwire.net.sync.Vec;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** A round field with a paved ring in its middle. Each plot holds at most one rock, which both ends work out alike. */
public final class Terrain {
    public static final double RADIUS = 3600;
    public static final double RING_RADIUS = 300;
    public static final int PLOT = 320;

    /** Keeps a rock, and anyone touching it, inside its own plot. */
    private static final double PLOT_BORDER = 85;

    public record Rock(Vec centre, double radius) {}

    private Terrain() {}

    public static int plotOf(double coordinate) {
        return (int) Math.floor(coordinate / PLOT);
    }

    /** The same numbers each time for one plot. */
    public static SplittableRandom randomOf(int column, int row) {
        return new SplittableRandom(column * 1_000_003L + row);
    }

    public static @Nullable Rock rockIn(int column, int row) {
        SplittableRandom random = randomOf(column, row);
        Vec centre = new Vec(
                column * PLOT + random.nextDouble(PLOT_BORDER, PLOT - PLOT_BORDER),
                row * PLOT + random.nextDouble(PLOT_BORDER, PLOT - PLOT_BORDER));
        boolean clear = centre.length() < RING_RADIUS + PLOT_BORDER || centre.length() > RADIUS - 2 * PLOT_BORDER;
        return clear || random.nextInt(5) < 2 ? null : new Rock(centre, random.nextDouble(30, 58));
    }

    /** The nearest point where a fighter can stand. Walking into a rock therefore slides round it. */
    public static Vec nearestFree(Vec point) {
        double fence = RADIUS - Rules.BODY_RADIUS;
        if (point.length() > fence) {
            return point.times(fence / point.length());
        }
        Rock rock = rockIn(plotOf(point.x()), plotOf(point.y()));
        if (rock == null) {
            return point;
        }
        double touching = rock.radius + Rules.BODY_RADIUS;
        double distance = rock.centre.distanceTo(point);
        if (distance >= touching) {
            return point;
        }
        return distance == 0 ? Rules.ahead(point, 0, touching) : rock.centre.toward(point, touching / distance);
    }
}
