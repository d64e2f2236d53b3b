package dev.tickwire.examples.tank.rules;

import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;

/** A computer player. It closes in on the nearest enemy, circles it and shoots, with a player's tank and shells. */
public final class Pilot {
    /** How often to call {@link #step}. */
    public static final Duration STEP = Duration.ofMillis(50);

    private static final double SECONDS = STEP.toMillis() / 1000.0;
    private static final double FIRING_RANGE = 130;
    private static final double CIRCLING_RANGE = 55;
    private static final double LOOK_AHEAD = 14;
    private final TankMap map;
    private final TankSpec spec;
    private final int camp;
    private final Skill skill;
    private final Tank tank;
    private final SplittableRandom random;
    private final Orders orders;
    private final List<Shell> shells = new ArrayList<>();
    /** The way round that it prefers: 1 or -1. */
    private int side;

    private double reloading;
    private Vec aimError;

    /** How well it shoots. */
    public enum Skill {
        /** Leaves a person time to take part, and to win. */
        GENTLE(0.2, 2, 4),
        /** Ends a battle among programs soon. */
        SHARP(0.04, 0.1, 0.5);

        /** Aim is off by up to this share of the distance. */
        private final double scatter;

        /** The seconds that it lets pass once the gun is loaded. */
        private final double shortestPause;

        private final double longestPause;

        Skill(double scatter, double shortestPause, double longestPause) {
            this.scatter = scatter;
            this.shortestPause = shortestPause;
            this.longestPause = longestPause;
        }
    }

    /** What a pilot does, in the order that the referee must hear of it. */
    public interface Orders {
        void move(Pose tank);

        void fire(Pose muzzle);

        void hit(String targetId, Vec impact);
    }

    public Pilot(TankMap map, TankSpec spec, int camp, Pose birth, Skill skill, long seed, Orders orders) {
        this.map = map;
        this.spec = spec;
        this.camp = camp;
        this.skill = skill;
        this.tank = new Tank(map, spec, birth);
        this.random = new SplittableRandom(seed);
        this.orders = orders;
        this.side = random.nextBoolean() ? 1 : -1;
        this.reloading = random.nextDouble(1, 2);
        this.aimError = nextAimError();
    }

    public Tank tank() {
        return tank;
    }

    /** {@code others} are the other living tanks. The shells of a dead pilot fly on. */
    public void step(boolean alive, List<Target> others) {
        if (alive) {
            others.stream()
                    .filter(other -> other.camp() != camp)
                    .min(Comparator.comparingDouble(other -> other.position().distanceTo(tank.position())))
                    .ifPresent(enemy -> fight(enemy, others));
        }
        shells.removeIf(shell -> {
            Shell.Impact impact = shell.fly(SECONDS, others);
            if (impact != null && impact.target() != null) {
                orders.hit(impact.target().id(), impact.point());
            }
            return impact != null;
        });
    }

    private void fight(Target enemy, List<Target> others) {
        double distance = enemy.position().distanceTo(tank.position());
        boolean inSight = distance < FIRING_RANGE
                && map.firstBlock(Geometry.raised(tank.position(), Tank.GUN_HEIGHT), enemy.centre(), 0) == null;
        double bearing = Geometry.heading(enemy.position().minus(tank.position()));
        double course = freeCourse(inSight && distance < CIRCLING_RANGE ? bearing + 85 * side : bearing, others);
        double turn = Pose.turn(tank.heading(), course);
        tank.drive(
                Math.abs(turn) < 45 ? 1 : 0.25,
                turn / 15,
                SECONDS,
                others.stream().map(Target::position).toList());
        double offAim = tank.aim(enemy.centre().plus(aimError.times(distance)), SECONDS);
        orders.move(tank.pose());

        reloading -= SECONDS;
        if (inSight && reloading <= 0 && offAim < 2 && !wouldHitFriend(others)) {
            fire();
        }
    }

    /** The course nearest to the wanted one with nothing in the way. */
    private double freeCourse(double wanted, List<Target> others) {
        for (int off = 0; off < 180; off += 20) {
            for (int way : new int[] {side, -side}) {
                if (isOpen(wanted + way * off, others)) {
                    return wanted + way * off;
                }
            }
        }
        return wanted + 180;
    }

    private boolean isOpen(double course, List<Target> others) {
        Vec ahead = Geometry.direction(course, 0).times(LOOK_AHEAD);
        Vec near = tank.position().plus(ahead.times(0.4));
        return map.isFree(near, Tank.RADIUS)
                && map.isFree(tank.position().plus(ahead), Tank.RADIUS)
                && others.stream().allMatch(other -> Geometry.flatDistance(other.position(), near) > 2 * Tank.RADIUS);
    }

    private boolean wouldHitFriend(List<Target> others) {
        Shell.Impact impact = new Shell(map, spec, tank.muzzle()).fly(FIRING_RANGE / spec.shellSpeed(), others);
        return impact != null && impact.target() != null && impact.target().camp() == camp;
    }

    private void fire() {
        Pose muzzle = tank.muzzle();
        shells.add(new Shell(map, spec, muzzle));
        orders.fire(muzzle);
        reloading = spec.cooldownSeconds() + random.nextDouble(skill.shortestPause, skill.longestPause);
        aimError = nextAimError();
        side = random.nextInt(6) == 0 ? -side : side;
    }

    private Vec nextAimError() {
        return new Vec(
                random.nextDouble(-skill.scatter, skill.scatter), 0, random.nextDouble(-skill.scatter, skill.scatter));
    }
}
