package dev.tickwire.net.testkit;

import dev.tickwire.core.event.Clock;
import dev.tickwire.core.event.Subscription;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.net.transport.Address;
import dev.tickwire.net.transport.Loop;
import dev.tickwire.net.transport.Network;
import dev.tickwire.net.transport.TransportOptions;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;

/** A machine on a {@link TestNetwork}, with a clock of its own. Give it to a server's or a client's builder. */
public final class TestHost implements Network, Clock {
    final TestNetwork network;

    private final InetAddress ip;
    private final List<VirtualLoop> loops = new ArrayList<>();
    private long frozenUntil;
    // The clock read `reading` at network time `readAt`, and has run at `rate` since.
    private long readAt;
    private long reading;
    private double rate = 1;

    TestHost(TestNetwork network, InetAddress ip) {
        this.network = network;
        this.ip = ip;
    }

    /** Runs none of this host's loops for a time, as at a breakpoint. Its clock goes on. */
    public void freeze(Duration time) {
        frozenUntil = Math.max(frozenUntil, network.nowNanos() + time.toNanos());
    }

    /** Stops the loops and the clock too, as when a virtual machine is suspended. */
    public void suspend(Duration time) {
        reading = nowNanos();
        freeze(time);
        readAt = frozenUntil;
    }

    /** Makes the clock run fast, or slow, by so many parts per million. */
    public void drift(double ppm) {
        reading = nowNanos();
        readAt = Math.max(readAt, network.nowNanos());
        rate = 1 + ppm / 1e6;
    }

    /** Ends every client and server on this host with no goodbye, as {@code kill -9} does. */
    public void kill() {
        loops.forEach(VirtualLoop::kill);
        loops.clear();
    }

    @Override
    public long nowNanos() {
        long elapsed = Math.max(0, network.nowNanos() - readAt);
        return reading + elapsed + (long) (elapsed * (rate - 1));
    }

    /** The network's time at which this host is awake and its clock has reached a reading. */
    long whenClockReads(long target) {
        long ahead = target - nowNanos();
        long from = Math.max(readAt, network.nowNanos());
        return Math.max(frozenUntil, ahead <= 0 ? 0 : from + (long) Math.ceil(ahead / rate));
    }

    @Override
    public Loop openLoop(String name, boolean daemon) {
        VirtualLoop loop = new VirtualLoop(this);
        loops.add(loop);
        network.add(loop);
        return loop;
    }

    @Override
    public Listening listen(Address address, TransportOptions options, List<Loop> workers, Acceptor acceptor)
            throws IOException {
        return network.ports.bind(
                address, workers.stream().map(VirtualLoop.class::cast).toList(), acceptor);
    }

    @Override
    public Subscription connect(Address address, TransportOptions options, Loop loop, Dialer dialer) {
        return loop.after(Duration.ZERO, () -> {
            Ports.Port port = network.ports.find(address);
            if (port == null) {
                dialer.onFailed(new CloseReason(CloseReason.Code.UNREACHABLE, "Connection refused"));
                return;
            }
            VirtualLoop worker = port.nextLoop();
            boolean local = InetAddress.getLoopbackAddress().equals(ip) || worker.host == this;
            InetAddress loopback = InetAddress.getLoopbackAddress();
            MemoryLink near = new MemoryLink((VirtualLoop) loop, address, local ? loopback : worker.host.ip);
            MemoryLink far = new MemoryLink(worker, address, local ? loopback : ip);
            near.pairWith(far);
            worker.execute(() -> port.acceptor().accept(far, worker, false));
            dialer.onLink(near);
        });
    }

    @Override
    public boolean await(Future<?> future, Duration timeout) {
        return network.tryUntil(future::isDone, timeout);
    }
}
