package dev.tickwire.examples.tank.client;

import dev.tickwire.examples.tank.protocol.MsgEnterBattle;
import dev.tickwire.examples.tank.protocol.Poses;
import dev.tickwire.examples.tank.protocol.TankProtocol;
import dev.tickwire.examples.tank.rules.Pilot;
import dev.tickwire.examples.tank.rules.Tank;
import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.examples.tank.rules.TankSpec;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;
import java.util.List;

/** The player's tank. It moves at once, and tells the server afterwards. */
public final class CtrlTank extends BaseTank {
    private static final double LONGEST_STEP = 1 / 30.0;
    private static final double REPORT_EVERY = Pilot.STEP.toMillis() / 1000.0;

    private final NetManager net;
    private final TankSpec spec;
    private final Tank body;
    private double reloading;
    private double unreported;

    CtrlTank(MsgEnterBattle.Tank birth, NetManager net, TankMap map, TankSpec spec) {
        super(birth);
        this.net = net;
        this.spec = spec;
        this.body = new Tank(map, spec, pose());
    }

    void drive(Display.Input input, Vec aim, List<Vec> others, double seconds) {
        int steps = (int) Math.ceil(seconds / LONGEST_STEP);
        for (int step = 0; step < steps; step++) {
            body.drive(input.throttle(), input.steer(), seconds / steps, others);
        }
        body.aim(aim, seconds);
        moveTo(body.pose(), seconds);
        reloading = Math.max(0, reloading - seconds);
        unreported += seconds;
        if (unreported >= REPORT_EVERY) {
            unreported %= REPORT_EVERY;
            report();
        }
    }

    /** Returns false while it reloads. */
    boolean fire() {
        if (reloading > 0) {
            return false;
        }
        reloading = spec.cooldownSeconds();
        // The server judges a shot from the last position that it has.
        report();
        net.send(Poses.toFire(muzzle()).build());
        return true;
    }

    void putBack(TankProtocol.PutBack back) {
        body.placeAt(back.position(), back.heading());
    }

    Pose muzzle() {
        return body.muzzle();
    }

    /** From 0, just fired, to 1. */
    public float loaded() {
        return (float) (1 - reloading / spec.cooldownSeconds());
    }

    private void report() {
        net.send(Poses.toSync(pose()).build());
    }
}
