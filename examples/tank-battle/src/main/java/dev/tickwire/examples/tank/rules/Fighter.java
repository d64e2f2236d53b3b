package dev.tickwire.examples.tank.rules;

import dev.tickwire.net.sync.History;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;
import java.util.ArrayDeque;
import java.util.Deque;

/** One tank in a {@link Battle}, as far as the referee believes. */
public final class Fighter {
    private final String id;
    private final int camp;
    final Allowance allowance;
    /** The way of the tank's centre in the last second; on a Unity map, on the ground plane. */
    final History path;

    final Deque<Shot> unspent = new ArrayDeque<>();
    Pose pose;
    int hp;

    /** A shell that was fired from {@code muzzle} while the gun's pivot was at {@code gun}. */
    record Shot(Vec gun, Pose muzzle, double firedAt) {}

    Fighter(String id, int camp, Pose birth, TankSpec spec, History path) {
        this.id = id;
        this.camp = camp;
        this.pose = birth;
        this.hp = spec.hp();
        this.allowance = new Allowance(spec);
        this.path = path;
    }

    public String id() {
        return id;
    }

    public int camp() {
        return camp;
    }

    public Pose pose() {
        return pose;
    }

    /** Below zero after the last hit. */
    public int hp() {
        return hp;
    }

    public boolean isAlive() {
        return hp > 0;
    }

    public Target asTarget() {
        return new Target(id, camp, pose.position());
    }
}
