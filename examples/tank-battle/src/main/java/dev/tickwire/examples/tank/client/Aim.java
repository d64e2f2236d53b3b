package dev.tickwire.examples.tank.client;

import dev.tickwire.examples.tank.rules.Geometry;
import dev.tickwire.examples.tank.rules.Shell;
import dev.tickwire.examples.tank.rules.Tank;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Where the player aims: where the camera looks. While the mouse rests, it follows an enemy near the crosshair. */
public final class Aim {
    private static final double YIELD_SECONDS = 0.7;
    private static final double LOCK_DEGREES = 30;
    private static final double LOCK_RANGE = 130;

    /** Leading a moving tank only by half leaves long shots to the player. */
    private static final double LEAD = 0.5;

    private final Field field;
    private double rested;
    private @Nullable BaseTank locked;
    private Vec point = Vec.ZERO;

    Aim(Field field) {
        this.field = field;
    }

    void update(Display.Input input, boolean automatic, double seconds) {
        FollowCamera camera = field.camera();
        camera.turn(input.turn(), input.tilt());
        rested = input.turn() == 0 && input.tilt() == 0 ? rested + seconds : 0;
        boolean resting = rested > YIELD_SECONDS;
        BaseTank enemy = automatic && resting ? chooseEnemy() : null;
        locked = enemy;
        if (enemy != null) {
            double flight = distanceTo(enemy) / field.spec().shellSpeed();
            point = enemy.asTarget().centre().plus(enemy.velocity().times(LEAD * flight));
            camera.turnToward(point, FollowCamera.share(7, seconds));
            return;
        }
        if (resting && (input.throttle() != 0 || input.steer() != 0)) {
            camera.settle(field.own().pose().angle(Tank.HEADING), FollowCamera.share(2.5, seconds));
        }
        point = field.trace(camera.sightLine()).point();
    }

    private @Nullable BaseTank chooseEnemy() {
        return field.tanks().stream()
                .filter(tank -> tank.isAlive() && tank.camp() != field.own().camp())
                .filter(tank -> tank.equals(locked) || degreesOff(tank) < LOCK_DEGREES)
                .filter(tank -> distanceTo(tank) < LOCK_RANGE && isInSight(tank))
                .min(Comparator.comparingDouble(tank -> tank.equals(locked) ? -1 : degreesOff(tank)))
                .orElse(null);
    }

    private double distanceTo(BaseTank tank) {
        return tank.position().distanceTo(field.own().position());
    }

    private double degreesOff(BaseTank tank) {
        double bearing = Geometry.heading(tank.position().minus(field.own().position()));
        return Math.abs(Pose.turn(field.camera().heading(), bearing));
    }

    private boolean isInSight(BaseTank tank) {
        Vec gun = Geometry.raised(field.own().position(), Tank.GUN_HEIGHT);
        return field.map().firstBlock(gun, tank.asTarget().centre(), 0) == null;
    }

    /** What the crosshair is on. */
    public Vec point() {
        return point;
    }

    /** Where a shell would land if it were fired now. */
    public Shell.Impact impact() {
        return field.trace(field.own().muzzle());
    }

    /** The enemy that auto-aim follows. */
    public @Nullable BaseTank locked() {
        return locked;
    }
}
