package dev.tickwire.examples.tank.rules;

import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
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
    public record Hill(double x, double z, double radius, double height) {
        public Hill {
            Resources.requirePositive("radius", radius);
        }
    }

    /** An upright cylinder on the ground, which stops tanks and shells. */
    public record Obstacle(Kind kind, double x, double z, double radius, double height) {
        /** What it looks like. */
        public enum Kind {
            ROCK,
            TREE,
            TOWER
        }

        public Obstacle {
            Resources.requirePositive("radius", radius);
            Resources.requirePositive("height", height);
        }

        public Vec centre() {
            return new Vec(x, 0, z);
        }
    }

    /** Only a Unity map needs {@code y}: on others a tank stands on the ground. */
    public record Birth(double x, @Nullable Double y, double z, double heading) {
        public Birth(double x, double z, double heading) {
            this(x, null, z, heading);
        }

        Vec point() {
            return new Vec(x, Objects.requireNonNullElse(y, 0.0), z);
        }
    }

    public TankMap {
        hills = List.copyOf(hills);
        obstacles = List.copyOf(obstacles);
        if (camps.size() != 2 || camps.stream().anyMatch(camp -> camp.size() != CAMP_SIZE)) {
            throw new IllegalArgumentException("The map " + name + " needs two camps of three birth points");
        } else if (size < 0) {
            throw new IllegalArgumentException("size must not be negative");
        }
    }

    public static TankMap named(String name) {
        if (!NAMES.contains(name)) {
            throw new IllegalArgumentException("There is no map " + name + "; choose from " + String.join(", ", NAMES));
        }
        return read(name, Resources.open("maps/" + name + ".json"));
    }

    static TankMap read(String name, InputStream file) {
        String fileName = "maps/" + name + ".json";
        TankMap map = Resources.read(fileName, file, TankMap.class);
        // Clients load the file by the name that the server tells them.
        String fault = map.name.equals(name) ? map.birthFault() : "its name must be " + name;
        if (fault != null) {
            throw new IllegalArgumentException("Cannot read " + fileName + ": " + fault);
        }
        return map;
    }

    private @Nullable String birthFault() {
        for (int camp = 1; camp <= 2; camp++) {
            for (int slot = 0; slot < CAMP_SIZE; slot++) {
                Birth birth = camps.get(camp - 1).get(slot);
                String which = "birth point " + (slot + 1) + " of camp " + camp;
                if (!hasTerrain() && birth.y == null) {
                    return which + " needs y, since size is 0";
                } else if (!isFree(birth.point(), Tank.RADIUS)) {
                    return which + " is outside the field, or touches an obstacle";
                }
            }
        }
        return null;
    }

    /** False for a Unity map. */
    public boolean hasTerrain() {
        return size > 0;
    }

    /** The camp counts from 1, and the slot from 0. */
    public Pose birth(int camp, int slot) {
        Birth birth = camps.get(camp - 1).get(slot);
        Vec point = birth.point();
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
                sum += weight * birth.point().y();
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
