package dev.tickwire.examples.brawl.rules;

import dev.tickwire.examples.brawl.rules.Messages.Fighter;
import dev.tickwire.examples.brawl.rules.Messages.Heart;
import dev.tickwire.examples.brawl.rules.Messages.Move;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;
import java.time.Duration;

/** Walking and hitting. The server decides with these, and a client predicts with them. */
public final class Rules {
    public static final Duration TICK = Duration.ofMillis(50);
    public static final Duration COOLDOWN = Duration.ofMillis(450);
    public static final int CAPACITY = 1000;
    public static final int FULL_HP = 100;
    public static final int DAMAGE = 25;
    public static final int HEALING = 50;
    public static final double BODY_RADIUS = 22;
    public static final double STRIDE = 13;
    public static final double REACH = 100;
    public static final double KNOCKBACK = 45;

    /** A swing covers this many degrees to each side. */
    public static final double SWEEP = 65;

    private Rules() {}

    public static Vec position(Fighter fighter) {
        return new Vec(fighter.getX(), fighter.getY());
    }

    public static Vec position(Heart heart) {
        return new Vec(heart.getX(), heart.getY());
    }

    public static Move move(int number, Vec goal) {
        return Move.newBuilder()
                .setNumber(number)
                .setX((float) goal.x())
                .setY((float) goal.y())
                .build();
    }

    /** One tick's walk. A goal that is not a number is ignored. */
    public static Fighter step(Fighter fighter, Move move) {
        Vec from = position(fighter);
        Vec goal = new Vec(move.getX(), move.getY());
        double distance = from.distanceTo(goal);
        if (!goal.isFinite() || distance == 0) {
            return fighter;
        }
        return placed(fighter, from.toward(goal, Math.min(1, STRIDE / distance)))
                .setHeading(heading(from, goal))
                .build();
    }

    public static boolean reaches(Vec attacker, int heading, Vec target) {
        double distance = attacker.distanceTo(target);
        return distance < BODY_RADIUS
                || (distance <= REACH && Math.abs(Pose.turn(heading, heading(attacker, target))) <= SWEEP);
    }

    /** The target of a blow, hurt and thrown back. */
    public static Fighter struck(Fighter target, int heading) {
        return placed(target, ahead(position(target), heading, KNOCKBACK))
                .setHp(Math.max(0, target.getHp() - DAMAGE))
                .build();
    }

    public static Fighter healed(Fighter fighter) {
        return fighter.toBuilder()
                .setHp(Math.min(FULL_HP, fighter.getHp() + HEALING))
                .build();
    }

    /** The fighter as near to a point as rocks and the fence allow. */
    public static Fighter.Builder placed(Fighter fighter, Vec point) {
        Vec free = Terrain.nearestFree(point);
        return fighter.toBuilder().setX((float) free.x()).setY((float) free.y());
    }

    /** In whole degrees, from 0 to 359. */
    public static int heading(Vec from, Vec to) {
        return Math.floorMod(Math.round(Math.toDegrees(Math.atan2(to.y() - from.y(), to.x() - from.x()))), 360);
    }

    public static Vec ahead(Vec from, double heading, double distance) {
        double radians = Math.toRadians(heading);
        return from.plus(new Vec(Math.cos(radians), Math.sin(radians)).times(distance));
    }
}
