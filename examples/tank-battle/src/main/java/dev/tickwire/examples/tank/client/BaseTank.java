package dev.tickwire.examples.tank.client;

import dev.tickwire.examples.tank.protocol.MsgEnterBattle;
import dev.tickwire.examples.tank.protocol.Poses;
import dev.tickwire.examples.tank.rules.Combatant;
import dev.tickwire.examples.tank.rules.Geometry;
import dev.tickwire.examples.tank.rules.Tank;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;

/** A tank as the client shows it, whoever drives it. */
public abstract class BaseTank extends Combatant {
    /** From the middle of the hull to the middle of a track. */
    public static final double TRACK_OFFSET = 2.35;

    private final int fullHp;

    private Vec velocity = Vec.ZERO;
    private double driven;
    private double turned;
    int damageDealt;
    int kills;

    BaseTank(MsgEnterBattle.Tank birth) {
        super(birth.getId(), birth.getCamp(), Poses.of(birth), birth.getHp());
        fullHp = hp;
    }

    final void setHp(int left) {
        hp = left;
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
}
