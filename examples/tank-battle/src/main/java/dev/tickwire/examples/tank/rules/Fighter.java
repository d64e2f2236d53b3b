package dev.tickwire.examples.tank.rules;

import dev.tickwire.net.sync.History;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;
import java.util.ArrayDeque;
import java.util.Deque;

/** One tank in a {@link Battle}, as far as the referee believes. */
public final class Fighter extends Combatant {
    final Allowance allowance;
    /** The way of the tank's centre in the last second; on a Unity map, on the ground plane. */
    final History path;

    final Deque<Shot> unspent = new ArrayDeque<>();

    /** A shell that was fired from {@code muzzle} while the gun's pivot was at {@code gun}. */
    record Shot(Vec gun, Pose muzzle, double firedAt) {}

    Fighter(String id, int camp, Pose birth, TankSpec spec, History path) {
        super(id, camp, birth, spec.hp());
        this.allowance = new Allowance(spec);
        this.path = path;
    }
}
