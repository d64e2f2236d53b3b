package dev.tickwire.examples.tank.rules;

import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;

/** What both the referee and a client know of a tank in a battle. */
public abstract class Combatant {
    private final String id;
    private final int camp;
    protected Pose pose;
    protected int hp;

    protected Combatant(String id, int camp, Pose pose, int hp) {
        this.id = id;
        this.camp = camp;
        this.pose = pose;
        this.hp = hp;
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

    public Vec position() {
        return pose.position();
    }

    /** For the referee, below zero after the last hit. */
    public int hp() {
        return hp;
    }

    public boolean isAlive() {
        return hp > 0;
    }

    public Target asTarget() {
        return new Target(id, camp, position());
    }
}
