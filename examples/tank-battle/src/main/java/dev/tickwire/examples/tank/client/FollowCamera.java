package dev.tickwire.examples.tank.client;

import dev.tickwire.examples.tank.rules.Geometry;
import dev.tickwire.examples.tank.rules.Tank;
import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;

/** Looks over a tank from behind. It trails the tank a little, and keeps out of the ground and of obstacles. */
public final class FollowCamera {
    static final double CLEARANCE = 2.5;

    private static final double PIVOT_HEIGHT = 8.5;
    private static final double FARTHEST = 25;
    private static final double NEAREST = 6;
    private static final double RESTING_PITCH = 6;

    private final TankMap map;
    private Vec pivot;
    private double heading;
    private double pitch = RESTING_PITCH;
    private double distance = FARTHEST;

    FollowCamera(TankMap map, BaseTank tank) {
        this.map = map;
        this.pivot = Geometry.raised(tank.position(), PIVOT_HEIGHT);
        this.heading = tank.pose().angle(Tank.HEADING);
    }

    /** How much of a gap closes in this time, whatever the frame rate. */
    static double share(double rate, double seconds) {
        return 1 - Math.exp(-rate * seconds);
    }

    void follow(BaseTank tank, double seconds) {
        pivot = pivot.toward(Geometry.raised(tank.position(), PIVOT_HEIGHT), share(9, seconds));
        Vec block = map.firstBlock(pivot, behind(FARTHEST), 0);
        double room = block == null ? FARTHEST : Math.max(NEAREST, block.distanceTo(pivot) - 2);
        distance += (room - distance) * share(room < distance ? 14 : 2, seconds);
    }

    void turn(double left, double down) {
        heading += left;
        pitch = Math.max(-16, Math.min(35, pitch + down));
    }

    void turnToward(Vec point, double share) {
        Vec line = point.minus(pivot);
        turn(Pose.turn(heading, Geometry.heading(line)) * share, (Geometry.pitch(line) - pitch) * share);
    }

    void settle(double wantedHeading, double share) {
        turn(Pose.turn(heading, wantedHeading) * share, (RESTING_PITCH - pitch) * share);
    }

    /** The line of sight, from above the tank onward. */
    Pose sightLine() {
        return Pose.of(pivot, pitch, heading, 0);
    }

    public double heading() {
        return heading;
    }

    public Vec direction() {
        return Geometry.direction(heading, pitch);
    }

    public Vec eye() {
        return behind(distance);
    }

    private Vec behind(double back) {
        Vec point = pivot.minus(direction().times(back));
        return Geometry.raised(point, Math.max(0, map.heightAt(point.x(), point.z()) + CLEARANCE - point.y()));
    }
}
