package dev.tickwire.examples.tank.rules;

import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;
import java.util.List;

/** How a tank drives and aims. Players' clients and bots both move theirs with this. */
public final class Tank {
    /** The places of a tank's angles in its {@link Pose}. A muzzle's has the first three. */
    public static final int PITCH = 0;

    public static final int HEADING = 1;
    public static final int ROLL = 2;
    /** From the hull's heading. */
    public static final int TURRET = 3;
    /** From the horizon, however the hull tilts. */
    public static final int GUN = 4;

    /** What obstacles and other tanks bump into. */
    public static final double RADIUS = 4.5;

    public static final double GUN_HEIGHT = 3.5;

    private static final double BARREL = 4;
    private static final double GUN_LIMIT = 25;
    private static final double REVERSE_SHARE = 0.6;
    private static final double SLOWEST_CLIMB = 0.35;

    private final TankMap map;
    private final TankSpec spec;
    private Vec position;
    private double heading;
    private double speed;
    private double turret;
    private double gun;

    public Tank(TankMap map, TankSpec spec, Pose birth) {
        this.map = map;
        this.spec = spec;
        this.position = birth.position();
        this.heading = birth.angle(HEADING);
    }

    /**
     * Moves the hull on by one short step, sliding along whatever is in the way.
     *
     * @param throttle from -1, backward, to 1
     * @param steer from -1 to 1, which increases the heading
     * @param others where the other tanks and wrecks are
     */
    public void drive(double throttle, double steer, double seconds, List<Vec> others) {
        heading += Geometry.clamp(steer, 1) * spec.turnRate() * seconds;
        Vec ahead = Geometry.direction(heading, 0);
        double climb = Math.max(0, slope(ahead) * Math.signum(throttle));
        double limit = spec.topSpeed() * (throttle < 0 ? REVERSE_SHARE : 1) * Math.max(SLOWEST_CLIMB, 1 - climb);
        speed += Geometry.clamp(Geometry.clamp(throttle, 1) * limit - speed, spec.acceleration() * seconds);

        Vec from = Geometry.flat(position);
        Vec to = from.plus(ahead.times(speed * seconds));
        for (Vec other : others) {
            to = pushedOut(to, Geometry.flat(other), 2 * RADIUS);
        }
        for (TankMap.Obstacle obstacle : map.obstacles()) {
            to = pushedOut(to, obstacle.centre(), obstacle.radius() + RADIUS);
        }
        if (map.hasTerrain()) {
            double edge = map.size() / 2 - RADIUS;
            to = new Vec(Geometry.clamp(to.x(), edge), 0, Geometry.clamp(to.z(), edge));
        }
        // No shove may carry a tank faster than it drives, or the server would refuse the move.
        double distance = from.distanceTo(to);
        double most = spec.topSpeed() * seconds;
        to = distance > most ? from.toward(to, most / distance) : to;
        if (map.isFree(to, RADIUS - 0.5)) {
            position = map.onGround(to);
        }
    }

    private static Vec pushedOut(Vec point, Vec centre, double radius) {
        double distance = point.distanceTo(centre);
        return distance < radius && distance > 0 ? centre.toward(point, radius / distance) : point;
    }

    /** The rise of the ground under the hull, for each unit in this direction. */
    private double slope(Vec direction) {
        Vec reach = direction.times(RADIUS);
        return (map.onGround(position.plus(reach)).y()
                        - map.onGround(position.minus(reach)).y())
                / (2 * RADIUS);
    }

    /** Turns the turret and the gun toward a point, as far as they get in this time. Returns the degrees still to go. */
    public double aim(Vec point, double seconds) {
        Vec line = point.minus(Geometry.raised(position, GUN_HEIGHT));
        double most = spec.turretRate() * seconds;
        turret += Geometry.clamp(Pose.turn(heading + turret, Geometry.heading(line)), most);
        gun = Geometry.clamp(gun + Geometry.clamp(Geometry.pitch(line) - gun, most), GUN_LIMIT);
        return Math.hypot(Pose.turn(heading + turret, Geometry.heading(line)), Geometry.pitch(line) - gun);
    }

    /** For when the server has put the tank back. */
    public void placeAt(Vec newPosition, double newHeading) {
        position = newPosition;
        heading = newHeading;
        speed = 0;
    }

    public Vec position() {
        return position;
    }

    public double heading() {
        return heading;
    }

    /** How fast the tracks run; negative in reverse. */
    public double speed() {
        return speed;
    }

    /** The hull tilts with the ground. A positive roll raises the side that a growing heading turns to. */
    public Pose pose() {
        double pitch = -Math.toDegrees(Math.atan(slope(Geometry.direction(heading, 0))));
        double roll = Math.toDegrees(Math.atan(slope(Geometry.direction(heading + 90, 0))));
        return Pose.of(position, pitch, heading, roll, turret, gun);
    }

    /** Where a shell would start now, and its heading. */
    public Pose muzzle() {
        Vec barrel = Geometry.direction(heading + turret, gun).times(BARREL);
        return Pose.of(Geometry.raised(position, GUN_HEIGHT).plus(barrel), gun, heading + turret, 0);
    }
}
