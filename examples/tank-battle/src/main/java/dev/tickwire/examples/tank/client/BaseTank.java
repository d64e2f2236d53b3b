package dev.tickwire.examples.tank.client;

import dev.tickwire.examples.tank.protocol.MsgEnterBattle;
import dev.tickwire.examples.tank.protocol.Poses;
import dev.tickwire.examples.tank.rules.Geometry;
import dev.tickwire.examples.tank.rules.Tank;
import dev.tickwire.examples.tank.rules.Target;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;

/** A tank as the client shows it, whoever drives it. */
public abstract class BaseTank {
    /** From the middle of the hull to the middle of a track. */
    public static final double TRACK_OFFSET = 2.35;

    private final String id;
    private final int camp;
    private final int fullHp;
    private Pose pose;
    private Vec velocity = Vec.ZERO;
    private double driven;
    private double turned;
    int hp;
    int damageDealt;
    int kills;

    BaseTank(MsgEnterBattle.Tank birth) {
        id = birth.getId();
        camp = birth.getCamp();
        fullHp = birth.getHp();
        hp = fullHp;
        pose = Poses.of(birth);
    }

    final void moveTo(Pose next, double seconds) {
        Vec step = next.position().minus(position());
        driven += step.dot(Geometry.direction(next.angle(Tank.HEADING), 0));
        turned += Math.toRadians(Pose.turn(pose.angle(Tank.HEADING), next.angle(Tank.HEADING)));
        if (seconds > 0) {
            velocity = velocity.toward(step.times(1 / seconds), FollowCamera.share(8, seconds));
        }
        pose = next;
    }

    public String id() {
        return id;
    }

    public int camp() {
        return camp;
    }

    public Pose pose() {
        return pose;
    }

    public Vec position() {
        return pose.position();
    }

    public Vec velocity() {
        return velocity;
    }

    /** How far a track has rolled: the left one for 1, the right one for -1. */
    public double rolled(int side) {
        return driven - side * turned * TRACK_OFFSET;
    }

    /** From 0 to 1. */
    public float health() {
        return (float) hp / fullHp;
    }

    public boolean isAlive() {
        return hp > 0;
    }

    public Target asTarget() {
        return new Target(id, camp, position());
    }
}
