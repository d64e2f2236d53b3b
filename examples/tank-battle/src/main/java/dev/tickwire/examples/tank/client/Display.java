package dev.tickwire.examples.tank.client;

import dev.tickwire.net.sync.Vec;

/** What a battle needs of the window. A test gives it a script instead. */
public interface Display {
    /**
     * What the player asks for in one frame.
     *
     * @param throttle from -1, backward, to 1
     * @param steer from -1 to 1, which is left
     * @param turn degrees to look further left
     * @param tilt degrees to look further down
     */
    record Input(double throttle, double steer, double turn, double tilt, boolean fire) {
        public static final Input NONE = new Input(0, 0, 0, 0, false);
    }

    /** Something to see and hear. */
    enum Blast {
        SHOT,
        MISS,
        HIT,
        KILL
    }

    Input read(double seconds);

    void show(Blast blast, Vec at);

    /** The toolkit's widget that draws the crosshair, the markers and the radar. */
    Object newSights(Field field);
}
