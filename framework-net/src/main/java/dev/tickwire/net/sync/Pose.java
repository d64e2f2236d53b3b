package dev.tickwire.net.sync;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Where something is, and any number of angles in degrees: a fighter's heading, or a tank's three Euler angles, turret
 * and gun. Each angle blends by itself, the short way round. Immutable.
 */
public final class Pose {
    private final Vec position;
    private final double[] angles;

    private Pose(Vec position, double[] angles) {
        this.position = position;
        this.angles = angles;
    }

    /** Throws if a number is not finite, since it would spoil every later blend. */
    public static Pose of(Vec position, double... angles) {
        boolean finite = position.isFinite();
        double[] wrapped = new double[angles.length];
        for (int i = 0; i < angles.length; i++) {
            finite &= Double.isFinite(angles[i]);
            wrapped[i] = wrap(angles[i]);
        }
        if (!finite) {
            throw new IllegalArgumentException(
                    "A pose needs finite numbers, not " + position + " and " + Arrays.toString(angles));
        }
        return new Pose(position, wrapped);
    }

    public Vec position() {
        return position;
    }

    /** At least 0 and below 360. For a pitch that may be negative, use {@code turn(0, angle(i))}. */
    public double angle(int index) {
        return angles[index];
    }

    /** The shortest turn from one angle to another, from -180 to 180: from 359 to 1 it is 2. */
    public static double turn(double from, double to) {
        return wrap(to - from + 180) - 180;
    }

    /** This at a share of 0, the other at 1, and on at the same rate past that. */
    public Pose toward(Pose other, double share) {
        return shifted(this, other, share);
    }

    /** This pose, moved and turned by a share of the difference between two others. */
    Pose shifted(Pose from, Pose to, double share) {
        requireAlike(from);
        requireAlike(to);
        double[] turned = new double[angles.length];
        for (int i = 0; i < angles.length; i++) {
            turned[i] = wrap(angles[i] + turn(from.angles[i], to.angles[i]) * share);
        }
        return new Pose(position.plus(to.position.minus(from.position).times(share)), turned);
    }

    void requireAlike(Pose other) {
        if (other.angles.length != angles.length) {
            throw new IllegalArgumentException("The poses of one thing need the same number of angles, not "
                    + angles.length + " and " + other.angles.length);
        }
    }

    private static double wrap(double degrees) {
        double wrapped = degrees - 360 * Math.floor(degrees / 360);
        // Rounding takes a tiny negative angle to 360 itself, and a huge one anywhere.
        return wrapped >= 0 && wrapped < 360 ? wrapped : 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pose pose && position.equals(pose.position) && Arrays.equals(angles, pose.angles);
    }

    @Override
    public int hashCode() {
        return 31 * position.hashCode() + Arrays.hashCode(angles);
    }

    @Override
    public String toString() {
        return position + " " + Arrays.toString(angles);
    }
}
