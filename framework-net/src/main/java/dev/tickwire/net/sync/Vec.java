package dev.tickwire.net.sync;

/** A point or a direction, in the game's own units. A flat game leaves one axis at zero. */
public record Vec(double x, double y, double z) {
    public static final Vec ZERO = new Vec(0, 0, 0);

    public Vec(double x, double y) {
        this(x, y, 0);
    }

    public Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y, z + other.z);
    }

    public Vec minus(Vec other) {
        return new Vec(x - other.x, y - other.y, z - other.z);
    }

    public Vec times(double factor) {
        return new Vec(x * factor, y * factor, z * factor);
    }

    public double dot(Vec other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double distanceTo(Vec other) {
        return minus(other).length();
    }

    /** This at a share of 0, the other at 1, and on along the same line past that. */
    public Vec toward(Vec other, double share) {
        return plus(other.minus(this).times(share));
    }

    /** False if a coordinate is infinite or not a number. Check what clients send. */
    public boolean isFinite() {
        return Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z);
    }
}
