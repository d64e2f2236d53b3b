package dev.tickwire.examples.tank.server;

import dev.tickwire.examples.tank.protocol.Poses;
import dev.tickwire.examples.tank.protocol.TankProtocol;
import dev.tickwire.examples.tank.rules.Battle;
import dev.tickwire.examples.tank.rules.Battle.Verdict;
import dev.tickwire.examples.tank.rules.Fighter;
import dev.tickwire.examples.tank.rules.Pilot;
import dev.tickwire.examples.tank.rules.Tank;
import dev.tickwire.net.room.Member;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Puts what one tank claims, a person's or a bot's, before the referee, and tells the room what was accepted. */
final class Relay implements Pilot.Orders {
    /** Moves that were on their way are refused too, and need no answer of their own. */
    private static final Duration PUT_BACK_EVERY = Duration.ofSeconds(1);

    private final TankRoom room;
    private final Battle battle;
    private final Fighter tank;
    private final @Nullable Member driver;
    private long nextPutBack;

    Relay(TankRoom room, Battle battle, Fighter tank, @Nullable Member driver) {
        this.room = room;
        this.battle = battle;
        this.tank = tank;
        this.driver = driver;
    }

    @Override
    public void move(@Nullable Pose pose) {
        Verdict verdict = pose == null ? Verdict.IMPOSSIBLE : battle.move(tank, pose);
        long now = room.nowNanos();
        if (accepted(verdict)) {
            toOthers(Poses.toSync(tank.pose())
                    .setId(tank.id())
                    .setServerNanos(now)
                    .build());
        } else if (verdict == Verdict.IMPOSSIBLE && driver != null && now >= nextPutBack) {
            nextPutBack = now + PUT_BACK_EVERY.toNanos();
            driver.send(
                    new TankProtocol.PutBack(tank.pose().position(), tank.pose().angle(Tank.HEADING)));
        }
    }

    @Override
    public void fire(@Nullable Pose muzzle) {
        if (muzzle != null && accepted(battle.fire(tank, muzzle))) {
            toOthers(Poses.toFire(muzzle).setId(tank.id()).build());
        }
    }

    @Override
    public void hit(String targetId, Vec impact) {
        Fighter target = battle.find(targetId);
        if (target == null || battle.winner() != 0) {
            return;
        }
        int before = target.hp();
        if (accepted(battle.hit(tank, target, impact))) {
            room.broadcast(Poses.toHit(targetId, battle.shownImpact(target, impact))
                    .setId(tank.id())
                    .setHp(target.hp())
                    .setDamage(before - target.hp())
                    .build());
            room.endIfDecided();
        }
    }

    private boolean accepted(Verdict verdict) {
        if (verdict == Verdict.IMPOSSIBLE) {
            room.countRefusal();
        }
        return verdict == Verdict.ACCEPTED;
    }

    private void toOthers(Object message) {
        room.broadcast(message, member -> !member.equals(driver));
    }
}
