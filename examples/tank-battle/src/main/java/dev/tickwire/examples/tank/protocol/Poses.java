package dev.tickwire.examples.tank.protocol;

import dev.tickwire.examples.tank.rules.Tank;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Between the rules' poses and the battle messages. Reading gives null if a number is not finite. */
public final class Poses {
    private Poses() {}

    public static MsgSyncTank.Builder toSync(Pose tank) {
        Vec at = tank.position();
        return MsgSyncTank.newBuilder()
                .setX((float) at.x())
                .setY((float) at.y())
                .setZ((float) at.z())
                .setEx((float) tank.angle(Tank.PITCH))
                .setEy((float) tank.angle(Tank.HEADING))
                .setEz((float) tank.angle(Tank.ROLL))
                .setTurretY((float) tank.angle(Tank.TURRET))
                .setGunX((float) tank.angle(Tank.GUN));
    }

    public static MsgFire.Builder toFire(Pose muzzle) {
        Vec at = muzzle.position();
        return MsgFire.newBuilder()
                .setX((float) at.x())
                .setY((float) at.y())
                .setZ((float) at.z())
                .setEx((float) muzzle.angle(Tank.PITCH))
                .setEy((float) muzzle.angle(Tank.HEADING));
    }

    public static MsgHit.Builder toHit(String targetId, Vec at) {
        return MsgHit.newBuilder()
                .setTargetId(targetId)
                .setX((float) at.x())
                .setY((float) at.y())
                .setZ((float) at.z());
    }

    public static @Nullable Pose of(MsgSyncTank sync) {
        Vec at = new Vec(sync.getX(), sync.getY(), sync.getZ());
        return finite(at, sync.getEx(), sync.getEy(), sync.getEz(), sync.getTurretY(), sync.getGunX());
    }

    public static @Nullable Pose of(MsgFire fire) {
        return finite(new Vec(fire.getX(), fire.getY(), fire.getZ()), fire.getEx(), fire.getEy(), fire.getEz());
    }

    public static Pose of(MsgEnterBattle.Tank tank) {
        return Pose.of(new Vec(tank.getX(), tank.getY(), tank.getZ()), tank.getEx(), tank.getEy(), tank.getEz(), 0, 0);
    }

    public static Vec impactOf(MsgHit hit) {
        return new Vec(hit.getX(), hit.getY(), hit.getZ());
    }

    private static @Nullable Pose finite(Vec position, double... angles) {
        return position.isFinite() && DoubleStream.of(angles).allMatch(Double::isFinite)
                ? Pose.of(position, angles)
                : null;
    }
}
