package dev.tickwire.examples.tank.rules;

import dev.tickwire.net.sync.Vec;

/** Directions as Unity has them: y is up, a heading turns from +z toward +x, and a positive pitch looks down. */
public final class Geometry {
    private Geometry() {}

    /** A direction of length 1. */
    public static Vec direction(double heading, double pitch) {
        double level = Math.cos(Math.toRadians(pitch));
        return new Vec(
                Math.sin(Math.toRadians(heading)) * level,
                -Math.sin(Math.toRadians(pitch)),
                Math.cos(Math.toRadians(heading)) * level);
    }

    public static double heading(Vec direction) {
        return Math.toDegrees(Math.atan2(direction.x(), direction.z()));
    }

    public static double pitch(Vec direction) {
        return Math.toDegrees(Math.atan2(-direction.y(), flat(direction).length()));
    }

    /** On the ground plane. */
    public static Vec flat(Vec point) {
        return new Vec(point.x(), 0, point.z());
    }

    public static double flatDistance(Vec from, Vec to) {
        return flat(to.minus(from)).length();
    }

    public static Vec raised(Vec point, double height) {
        return new Vec(point.x(), point.y() + height, point.z());
    }

    static double clamp(double value, double limit) {
        return Math.max(-limit, Math.min(limit, value));
    }
}
