package dev.tickwire.examples.tank.rules;

import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A shell in flight, as a client or a bot follows it. It flies straight. */
public final class Shell {
    private final TankMap map;
    private final TankSpec spec;
    private final Vec direction;
    private Vec position;
    private double flown;

    /** Where a flight ended: on a tank, or else on the ground, on an obstacle or at the end of its range. */
    public record Impact(Vec point, @Nullable Target target) {}

    public Shell(TankMap map, TankSpec spec, Pose muzzle) {
        this.map = map;
        this.spec = spec;
        this.position = muzzle.position();
        this.direction = Geometry.direction(muzzle.angle(Tank.HEADING), muzzle.angle(Tank.PITCH));
    }

    /** Flies on, and returns the impact or null. Leave the shooter out of the targets. */
    public @Nullable Impact fly(double seconds, List<Target> targets) {
        double step = Math.min(spec.shellSpeed() * seconds, spec.shellRange() - flown);
        Target struck = null;
        for (Target target : targets) {
            double distance = distanceTo(target);
            if (distance <= step) {
                step = distance;
                struck = target;
            }
        }
        Vec end = position.plus(direction.times(step));
        Vec block = map.firstBlock(position, end, 0);
        position = block == null ? end : block;
        flown += step;
        if (block != null) {
            return new Impact(block, null);
        }
        return struck != null || flown >= spec.shellRange() ? new Impact(end, struck) : null;
    }

    /** How far the shell must fly to touch the target; infinite if it never will. */
    private double distanceTo(Target target) {
        Vec line = target.centre().minus(position);
        double along = line.dot(direction);
        double depthSquared = Target.RADIUS * Target.RADIUS - (line.dot(line) - along * along);
        return along < 0 || depthSquared < 0 ? Double.POSITIVE_INFINITY : Math.max(0, along - Math.sqrt(depthSquared));
    }

    public Vec position() {
        return position;
    }

    public Vec direction() {
        return direction;
    }
}
