package dev.tickwire.examples.tank.rules;

import dev.tickwire.core.event.Clock;
import dev.tickwire.net.sync.Approach;
import dev.tickwire.net.sync.History;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The referee of one battle. It believes nothing unchecked: a claim that is not accepted changes no tank. */
public final class Battle {
    /** How near a shell's line must pass a tank's centre: its corners, and what smoothing adds on the shooter's screen. */
    private static final double HIT_REACH = 10;
    /** How far a muzzle may be from the tank's last position: the longest barrel, and a little driving. */
    private static final double MUZZLE_REACH = 18;

    private static final double GROUND_TOLERANCE = 2;
    private static final double GRAZE = 0.5;
    /** Unity's tanks fall and climb where the server cannot see; this only keeps the numbers sane. */
    private static final double UNITY_HEIGHT_LIMIT = 10_000;

    private final TankMap map;
    private final TankSpec spec;
    private final Clock clock;
    private final long began;
    private final Map<String, Fighter> fighters = new LinkedHashMap<>();

    /** What the referee makes of a claim. */
    public enum Verdict {
        ACCEPTED,
        /** An honest player could have said it: the tank has died or left meanwhile. */
        TOO_LATE,
        IMPOSSIBLE
    }

    /** {@code camps} gives each tank's camp, in the order in which birth points are handed out. */
    public Battle(TankMap map, TankSpec spec, Map<String, Integer> camps, Clock clock) {
        this.map = map;
        this.spec = map.hasTerrain() ? spec : spec.forUnityClients();
        this.clock = clock;
        this.began = clock.nowNanos();
        int[] born = new int[3];
        camps.forEach((id, camp) -> {
            Pose birth = map.birth(camp, born[camp]++);
            History path = new History(Duration.ofSeconds(1), began, centreOf(new Target(id, camp, birth.position())));
            fighters.put(id, new Fighter(id, camp, birth, this.spec, path));
        });
    }

    /** The tanks that have not left, wrecks included. */
    public List<Fighter> fighters() {
        return List.copyOf(fighters.values());
    }

    /** The living tanks but this one. */
    public List<Target> targetsOf(Fighter tank) {
        return fighters.values().stream()
                .filter(other -> other.isAlive() && !other.equals(tank))
                .map(Fighter::asTarget)
                .toList();
    }

    public @Nullable Fighter find(String id) {
        return fighters.get(id);
    }

    public void leave(String id) {
        fighters.remove(id);
    }

    public Verdict move(Fighter tank, Pose pose) {
        if (!tank.isAlive()) {
            return Verdict.TOO_LATE;
        }
        Vec from = tank.pose.position();
        Vec to = pose.position();
        if (!canStand(to)
                || crossesObstacle(from, to)
                || !tank.allowance.takeMove(Geometry.flatDistance(from, to), seconds())) {
            return Verdict.IMPOSSIBLE;
        }
        tank.pose = pose;
        tank.path.add(clock.nowNanos(), centreOf(tank.asTarget()));
        return Verdict.ACCEPTED;
    }

    private boolean canStand(Vec point) {
        return map.hasTerrain()
                ? map.isFree(point, Tank.RADIUS / 2) && point.distanceTo(map.onGround(point)) <= GROUND_TOLERANCE
                : Math.abs(point.y()) < UNITY_HEIGHT_LIMIT;
    }

    private boolean crossesObstacle(Vec from, Vec to) {
        int steps = map.hasTerrain() ? (int) Geometry.flatDistance(from, to) : 0;
        return IntStream.range(1, steps).anyMatch(step -> !map.isFree(from.toward(to, (double) step / steps), 0));
    }

    public Verdict fire(Fighter tank, Pose muzzle) {
        if (!tank.isAlive()) {
            return Verdict.TOO_LATE;
        }
        double now = seconds();
        Vec gun = Geometry.raised(tank.pose.position(), Tank.GUN_HEIGHT);
        if (judged(gun).distanceTo(judged(muzzle.position())) > MUZZLE_REACH || !tank.allowance.takeShot(now)) {
            return Verdict.IMPOSSIBLE;
        }
        tank.unspent.removeIf(shot -> isOverdue(shot, spec.shellRange()));
        tank.unspent.add(new Fighter.Shot(gun, muzzle, now));
        return Verdict.ACCEPTED;
    }

    /** Spends the shooter's oldest shell that can have struck the target. The shooter may have died since it fired. */
    public Verdict hit(Fighter shooter, Fighter target, Vec impact) {
        if (!target.isAlive()) {
            return Verdict.TOO_LATE;
        } else if (target.equals(shooter) || !impact.isFinite()) {
            return Verdict.IMPOSSIBLE;
        }
        for (Iterator<Fighter.Shot> shots = shooter.unspent.iterator(); shots.hasNext(); ) {
            if (canStrike(shots.next(), target, impact)) {
                shots.remove();
                target.hp -= spec.damage();
                return Verdict.ACCEPTED;
            }
        }
        // A player goes on firing until word of its death arrives.
        return shooter.isAlive() ? Verdict.IMPOSSIBLE : Verdict.TOO_LATE;
    }

    private boolean canStrike(Fighter.Shot shot, Fighter target, Vec impact) {
        Pose muzzle = shot.muzzle();
        Vec start = judged(muzzle.position());
        Vec direction = Geometry.direction(muzzle.angle(Tank.HEADING), map.hasTerrain() ? muzzle.angle(Tank.PITCH) : 0);
        // Cover counts as far as the shell flew. Without terrain there is none, and the whole line will do.
        double flown = map.hasTerrain() ? Math.min(spec.shellRange(), start.distanceTo(impact)) : spec.shellRange();
        Vec end = start.plus(direction.times(flown));
        Approach approach = target.path.nearest(start, end, clock.nowNanos());
        return approach.distance() <= HIT_REACH
                && !isOverdue(shot, start.distanceTo(approach.onLine()))
                && map.firstBlock(shot.gun(), muzzle.position(), GRAZE) == null
                && map.firstBlock(start, end, GRAZE) == null;
    }

    /** Whether word of an impact at this distance should have come by now. */
    private boolean isOverdue(Fighter.Shot shot, double distance) {
        return seconds() - shot.firedAt() > distance / spec.shellSpeed() + Allowance.BUNCH_SECONDS;
    }

    /** Where to show an accepted hit: at the claimed point, unless that is nowhere near the target. */
    public Vec shownImpact(Fighter target, Vec claimed) {
        Vec centre = target.asTarget().centre();
        return claimed.distanceTo(centre) <= HIT_REACH + spec.topSpeed() ? claimed : centre;
    }

    /**
     * The last camp alive; at the time limit, the one with more health. Then a tie goes to camp 2, so that a room's
     * creator cannot win by waiting. 0 while the battle goes on.
     */
    public int winner() {
        int first = health(1);
        int second = health(2);
        if (first > 0 && second > 0 && seconds() < spec.timeLimitSeconds()) {
            return 0;
        }
        return first > second ? 1 : 2;
    }

    private int health(int camp) {
        return fighters.values().stream()
                .filter(tank -> tank.camp() == camp && tank.isAlive())
                .mapToInt(Fighter::hp)
                .sum();
    }

    private Pose centreOf(Target tank) {
        return Pose.of(judged(tank.centre()));
    }

    private Vec judged(Vec point) {
        return map.hasTerrain() ? point : Geometry.flat(point);
    }

    private double seconds() {
        return (clock.nowNanos() - began) / 1e9;
    }
}
