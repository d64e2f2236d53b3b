package dev.tickwire.examples.tank.client;

import dev.tickwire.core.event.Clock;
import dev.tickwire.examples.tank.protocol.MsgEnterBattle;
import dev.tickwire.examples.tank.protocol.MsgSyncTank;
import dev.tickwire.examples.tank.protocol.Poses;
import dev.tickwire.examples.tank.rules.Pilot;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Smoother;
import dev.tickwire.net.sync.Smoothing;

/** Another's tank, drawn smoothly between the positions that the server relays. */
final class SyncTank extends BaseTank {
    private final Clock serverClock;
    private Smoother smoother;
    private Pose newest = pose();

    SyncTank(MsgEnterBattle.Tank birth, Clock serverClock, Smoothing smoothing) {
        super(birth);
        this.serverClock = serverClock;
        this.smoother = smoothing.start(serverClock, newest);
    }

    void onSync(MsgSyncTank sync) {
        Pose pose = Poses.of(sync);
        if (pose != null) {
            newest = pose;
            smoother.add(sync.getServerNanos(), pose);
        }
    }

    void smoothWith(Smoothing smoothing) {
        smoother = smoothing.start(serverClock, newest);
    }

    void update(double seconds) {
        moveTo(smoother.pose(), seconds);
    }

    /** How many of the server's steps ago it really was where it is drawn. */
    double framesBehind() {
        return Math.max(0, serverClock.nowNanos() - smoother.seenNanos()) / (double) Pilot.STEP.toNanos();
    }
}
