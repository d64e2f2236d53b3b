package dev.tickwire.examples.tank.rules;

/** How far a tank may move, and how often it may fire, given that a stream delivers honest messages in bunches. */
final class Allowance {
    /** The longest bunch that is believed. */
    static final double BUNCH_SECONDS = 2;

    private static final double SPEED_MARGIN = 1.25;
    private static final double JITTER_SECONDS = 0.4;
    private static final double BUNCH_ARRIVES_WITHIN = 0.25;
    /** A client's clock may run a little fast. */
    private static final double COOLDOWN_SHARE = 0.98;

    private final double refill;
    private final double cooldown;
    private double distance;
    private double updatedAt;
    private boolean moved;
    private boolean behind;
    private double shotDueAt;
    private double stall;
    private double stallEndedAt;

    /** Times are seconds since the battle began. */
    Allowance(TankSpec spec) {
        this.refill = SPEED_MARGIN * spec.topSpeed();
        this.cooldown = COOLDOWN_SHARE * spec.cooldownSeconds();
        this.distance = BUNCH_SECONDS * refill;
    }

    boolean takeMove(double length, double now) {
        double gap = now - updatedAt;
        if (moved && gap > JITTER_SECONDS) {
            stall = Math.min(BUNCH_SECONDS, gap);
            stallEndedAt = now;
        }
        updatedAt = now;
        // While moves are refused it fills past its brim. So a tank that really drove on, through a longer stall, is
        // believed again once it could have got there.
        distance += gap * refill;
        distance = behind ? distance : Math.min(distance, BUNCH_SECONDS * refill);
        // A first position may be left over from the last battle, and must leave enough for the way back.
        behind = length > (moved ? distance : distance / 2);
        if (!behind) {
            distance -= length;
            moved = true;
        }
        return !behind;
    }

    /** Shots may come early by the jitter; or, right behind a stall in the tank's positions, by that stall. */
    boolean takeShot(double now) {
        double early = now - stallEndedAt < BUNCH_ARRIVES_WITHIN ? Math.max(stall, JITTER_SECONDS) : JITTER_SECONDS;
        if (now + early < shotDueAt) {
            return false;
        }
        // An early shot brings the schedule forward no further than jitter could.
        shotDueAt = Math.max(shotDueAt, now) + cooldown;
        return true;
    }
}
