package dev.tickwire.examples.tank.rules;

import dev.tickwire.net.sync.Vec;

/** Another tank, where a shooter sees it. */
public record Target(String id, int camp, Vec position) {
    /** A shell strikes the ball of this radius around {@link #centre()}. */
    public static final double RADIUS = 5;

    public Vec centre() {
        return Geometry.raised(position, 2.5);
    }
}
