package dev.tickwire.examples.tank.rules;

import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A battlefield, from a JSON file under {@code maps/}. Of the Unity clients' maps only the birth points are known.
 *
 * @param size the side of the square field, whose middle is the origin; 0 for a Unity map
 * @param camps for each of the two camps, three birth points
 */
public record TankMap(String name, double size, List<Hill> hills, List<Obstacle> obstacles, List<List<Birth>> camps) {
    public static final List<String> NAMES = List.of("highlands", "classic-print", "classic-final");
    public static final int CAMP_SIZE = 3;

    /** A smooth mound, or with a negative height a hollow. Those that overlap add up. */
    public record Hill(double x, double z, double radius, double height) {}

    /** An upright cylinder on the ground, which stops tanks and shells. */
    public record Obstacle(Kind kind, double x, double z, double radius, double height) {
        /** What it looks like. */
        public enum Kind {
            ROCK,
            TREE,
            TOWER
        }

        public Vec centre() {
            return new Vec(x, 0, z);
        }
    }

    /** {@code y} counts only on a Unity map. */
    public record Birth(double x, double y, double z, double heading) {}

    public TankMap {
        hills = List.copyOf(hills);
        obstacles = List.copyOf(obstacles);
        if (camps.size() != 2 || camps.stream().anyMatch(camp -> camp.size() != CAMP_SIZE)) {
            throw new IllegalArgumentException("The map " + name + " needs two camps of three birth points");
        }
    }

    public static TankMap named(String name) {
        TankMap map = NAMES.contains(name) ? Resources.read("maps/" + name + ".json", TankMap.class) : null;
        if (map == null) {
            throw new IllegalArgumentException("There is no map " + name + "; choose from " + String.join(", ", NAMES));
        }
        return map;
    }

    /** False for a Unity map. */
    public boolean hasTerrain() {
        return size > 0;
    }

    /** The camp counts from 1, and the slot from 0. */
    public Pose birth(int camp, int slot) {
        Birth birth = camps.get(camp - 1).get(slot);
        Vec point = new Vec(birth.x, birth.y, birth.z);
        return Pose.of(hasTerrain() ? onGround(point) : point, 0, birth.heading, 0, 0, 0);
    }

    public Vec onGround(Vec point) {
        return new Vec(point.x(), heightAt(point.x(), point.z()), point.z());
    }

    public double heightAt(double x, double z) {
        if (!hasTerrain()) {
            return guessHeight(x, z);
        }
        double height = 0;
        for (Hill hill : hills) {
            double inside = Math.max(0, 1 - (square(x - hill.x) + square(z - hill.z)) / square(hill.radius));
            height += hill.height * square(inside);
        }
        return height;
    }

    /** A surface through the birth points, so that our own tanks drive at about the right height. */
    private double guessHeight(double x, double z) {
        double sum = 0;
        double weights = 0;
        for (List<Birth> camp : camps) {
            for (Birth birth : camp) {
                double weight = 1 / (1e-12 + square(x - birth.x) + square(z - birth.z));
                sum += weight * birth.y;
                weights += weight;
            }
        }
        return sum / weights;
    }

    /** Whether a circle on the ground plane lies within the field and touches no obstacle. */
    public boolean isFree(Vec centre, double radius) {
        boolean within = !hasTerrain() || Math.max(Math.abs(centre.x()), Math.abs(centre.z())) <= size / 2 - radius;
        return within && obstacles.stream().noneMatch(obstacle -> covers(obstacle, centre, radius));
    }

    /**
     * Where a line first meets the ground or an obstacle, to within a unit; or null. On a Unity map, always null.
     *
     * @param graze how deep the line may cut into them without being stopped
     */
    public @Nullable Vec firstBlock(Vec from, Vec to, double graze) {
        int steps = hasTerrain() ? (int) Math.ceil(from.distanceTo(to)) : 0;
        for (int step = 1; step <= steps; step++) {
            Vec point = from.toward(to, (double) step / steps);
            if (isSolid(point, graze)) {
                return point;
            }
        }
        return null;
    }

    private boolean isSolid(Vec point, double graze) {
        for (Obstacle obstacle : obstacles) {
            if (covers(obstacle, point, -graze)
                    && point.y() + graze < heightAt(obstacle.x, obstacle.z) + obstacle.height) {
                return true;
            }
        }
        return point.y() + graze < heightAt(point.x(), point.z());
    }

    private static boolean covers(Obstacle obstacle, Vec point, double margin) {
        return square(point.x() - obstacle.x) + square(point.z() - obstacle.z) < square(obstacle.radius + margin);
    }

    private static double square(double value) {
        return value * value;
    }
}
