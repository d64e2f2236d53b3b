package dev.tickwire.net.sync;

/**
 * Turns the poses that arrive now and then, late and unevenly, into one to draw each frame. It belongs to one thread.
 *
 * <pre>{@code
 * Smoother tank = Smoothing.BUFFERED.start(net::serverNanos, birthPose);
 * net.addMsgListener(Moved.class, moved -> tank.add(moved.serverNanos(), moved.pose()));
 * draw(tank.pose());
 * }</pre>
 *
 * To change the method, or to jump to a new place, start another.
 */
public interface Smoother {
    /** Takes a pose, with the time on the server's clock at which it was true. One older than the last is ignored. */
    void add(long serverNanos, Pose pose);

    /** What to draw now. When poses stop coming, it comes to rest on the last. */
    Pose pose();

    /** The server's time that {@link #pose()} shows. Send it with an attack, for {@link History#at}. */
    long seenNanos();
}
