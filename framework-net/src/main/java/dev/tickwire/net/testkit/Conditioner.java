package dev.tickwire.net.testkit;

import dev.tickwire.core.event.Subscription;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Link;
import dev.tickwire.net.transport.Address;
import dev.tickwire.net.transport.Loop;
import dev.tickwire.net.transport.Network;
import dev.tickwire.net.transport.TransportOptions;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/**
 * A network, real or virtual, as clients see it through a bad link. Give it to a client's builder. The model's faults
 * come by themselves, from the seed, and these methods add others on cue. Any thread may call them.
 */
public final class Conditioner implements Network {
    private static final long NO_CUT = Long.MAX_VALUE;

    private final Network base;
    private final SplittableRandom random;
    private final List<ConditionedLink> links = new CopyOnWriteArrayList<>();
    private final AtomicLong bytesUntilCut = new AtomicLong(NO_CUT);
    private volatile LinkModel model;
    private volatile Set<String> blocked = Set.of();
    private volatile boolean offline;

    public Conditioner(Network base, LinkModel model, long seed) {
        this.base = base;
        this.model = model;
        this.random = new SplittableRandom(seed);
    }

    public LinkModel model() {
        return model;
    }

    /** Applies to what is sent from now on. */
    public void setModel(LinkModel model) {
        this.model = model;
    }

    /** Breaks every connection. Both ends are told, and what was on its way is lost. */
    public void cut() {
        forEachLink(ConditionedLink::cut);
    }

    /** Cuts a connection as soon as this many more stream bytes have arrived, in either direction. */
    public void cutAfterBytes(long bytes) {
        bytesUntilCut.set(bytes);
    }

    /** Makes every connection swallow all it is given, and tells nobody, as when a phone changes networks. */
    public void sever() {
        forEachLink(ConditionedLink::sever);
    }

    /** Holds all traffic for a time, and then lets it through. */
    public void stall(Duration time) {
        forEachLink(link -> link.stall(time));
    }

    /** While offline, attempts to connect fail at once. Going offline cuts every connection. */
    public void setOffline(boolean offline) {
        this.offline = offline;
        if (offline) {
            cut();
        }
    }

    /** Leaves attempts to connect by these schemes unanswered, as a firewall does. With none, it blocks none. */
    public void block(String... schemes) {
        blocked = Set.of(schemes);
    }

    /** How many connections are open, severed ones included. */
    public int connections() {
        return links.size();
    }

    private void forEachLink(Consumer<ConditionedLink> action) {
        links.forEach(link -> link.loop.execute(() -> action.accept(link)));
    }

    /** Returns how many of these bytes arrive before a cut that was asked for; all of them, or fewer. */
    int bytesBeforeCut(int length) {
        long left = bytesUntilCut.getAndUpdate(until -> until == NO_CUT || until < length ? NO_CUT : until - length);
        return (int) Math.min(length, left);
    }

    void forget(ConditionedLink link) {
        links.remove(link);
    }

    private synchronized SplittableRandom split() {
        return random.split();
    }

    @Override
    public Subscription connect(Address address, TransportOptions options, Loop loop, Dialer dialer) {
        if (offline) {
            return loop.after(
                    Duration.ZERO,
                    () -> dialer.onFailed(new CloseReason(CloseReason.Code.UNREACHABLE, "The network is offline")));
        }
        if (blocked.contains(address.scheme())) {
            return () -> {};
        }
        return base.connect(address, options, loop, new Dialer() {
            @Override
            public void onLink(Link link) {
                ConditionedLink conditioned = new ConditionedLink(Conditioner.this, link, loop, split());
                links.add(conditioned);
                dialer.onLink(conditioned);
            }

            @Override
            public void onFailed(CloseReason reason) {
                dialer.onFailed(reason);
            }
        });
    }

    @Override
    public void checkClient(List<Address> addresses, TransportOptions options) {
        base.checkClient(addresses, options);
    }

    @Override
    public Loop openLoop(String name, boolean daemon) {
        return base.openLoop(name, daemon);
    }

    /** A server's links are not conditioned: each client's own does both directions. */
    @Override
    public Listening listen(Address address, TransportOptions options, List<Loop> loops, Acceptor acceptor)
            throws IOException {
        return base.listen(address, options, loops, acceptor);
    }

    @Override
    public boolean await(Future<?> future, Duration timeout) {
        return base.await(future, timeout);
    }
}
