package dev.tickwire.examples.launcher.soak;

import dev.tickwire.net.NetEvent;
import dev.tickwire.net.NetManager;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;

/** Clients that ask for a stream and never call {@code update()}, so that it backs up into the server. */
final class StalledReaders implements AutoCloseable {
    private static final int AT_ONCE = 3;
    private static final Duration PATIENCE = Duration.ofSeconds(15);

    int made;
    int cutOff;

    private final Deque<NetManager> stalled = new ArrayDeque<>();

    void add(String address) {
        NetManager net = NetManager.builder(Soak.PROTOCOL).build();
        net.connect(address);
        net.send(new Soak.Pour());
        stalled.add(net);
        made++;
        if (stalled.size() > AT_ONCE) {
            wake(stalled.remove());
        }
    }

    /** Behind all the ballast it should find that the server has given up on it. */
    private void wake(NetManager net) {
        try (net) {
            AtomicBoolean closed = new AtomicBoolean();
            net.addEventListener(event -> closed.compareAndSet(false, event instanceof NetEvent.Closed));
            long began = System.nanoTime();
            while (!closed.get() && System.nanoTime() - began < PATIENCE.toNanos()) {
                net.update();
                LockSupport.parkNanos(5_000_000);
            }
            cutOff += closed.get() ? 1 : 0;
        }
    }

    @Override
    public void close() {
        while (!stalled.isEmpty()) {
            wake(stalled.remove());
        }
    }
}
