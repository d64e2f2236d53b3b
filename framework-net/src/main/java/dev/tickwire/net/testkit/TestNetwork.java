package dev.tickwire.net.testkit;

import dev.tickwire.core.event.Clock;
import dev.tickwire.core.event.Subscription;
import dev.tickwire.net.transport.Loop;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A network in memory and in virtual time, beneath real clients, servers and rooms. Nothing happens until the test
 * moves time on, and then all of it happens on the test's thread, the same way for the same seed.
 *
 * <pre>{@code
 * TestNetwork network = TestNetwork.seeded(7);
 * NetServer server = NetServer.builder(protocol).network(network.host()).start();
 * NetManager net = NetManager.builder(protocol).network(network.link(LinkModel.perfect().withLoss(0.2))).build();
 * network.every(Duration.ofMillis(16), net::update);
 * net.connect(server.address());
 * Seat seat = network.await(net.join("table")).value();
 * }</pre>
 *
 * Every scheme works, without its encryption; {@code quic} has datagrams.
 */
public final class TestNetwork implements Clock {
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    final Ports ports = new Ports();

    private final long seed;
    private final SplittableRandom random;
    private final List<VirtualLoop> loops = new ArrayList<>();
    private final Loop gameLoop;
    private volatile long now;
    private @Nullable VirtualLoop running;
    private @Nullable Thread runner;
    private int remoteHosts;

    private TestNetwork(long seed) {
        this.seed = seed;
        this.random = new SplittableRandom(seed);
        this.gameLoop = host().openLoop("game", true);
    }

    public static TestNetwork seeded(long seed) {
        return new TestNetwork(seed);
    }

    /** A new host with a perfect link, which others see as being on their own machine. */
    public TestHost host() {
        return new TestHost(this, InetAddress.getLoopbackAddress());
    }

    /** A new host that others see as being elsewhere, so that only encrypted links to it are private. */
    public TestHost remoteHost() {
        remoteHosts++;
        try {
            // From the range kept for benchmarks. It is only a label.
            byte[] ip = {(byte) 198, 18, (byte) (remoteHosts >> 8), (byte) remoteHosts};
            return new TestHost(this, InetAddress.getByAddress(ip));
        } catch (UnknownHostException e) {
            throw new AssertionError(e);
        }
    }

    /** A new host behind a bad link, for a client. */
    public Conditioner link(LinkModel model) {
        return link(host(), model);
    }

    public Conditioner link(TestHost host, LinkModel model) {
        return new Conditioner(host, model, random.nextLong());
    }

    /** Runs a task again and again as time moves on, as a game's frame loop would. */
    public Subscription every(Duration period, Runnable task) {
        return gameLoop.every(period, task);
    }

    public Subscription after(Duration delay, Runnable task) {
        return gameLoop.after(delay, task);
    }

    @Override
    public long nowNanos() {
        return now;
    }

    public void advance(Duration time) {
        tryUntil(() -> false, time);
    }

    /** Moves time on until the condition holds. Fails, naming the seed, if ten virtual minutes do not bring it. */
    public void await(BooleanSupplier condition) {
        await(condition, PATIENCE);
    }

    public void await(BooleanSupplier condition, Duration limit) {
        if (!tryUntil(condition, limit)) {
            throw new AssertionError("The condition did not hold within " + limit + " of virtual time; seed " + seed);
        }
    }

    public <T> T await(CompletableFuture<T> future) {
        await(future::isDone);
        return future.join();
    }

    /** From inside a task, time cannot move: it then only looks. */
    boolean tryUntil(BooleanSupplier condition, Duration limit) {
        long end = now + limit.toNanos();
        while (running == null && !condition.getAsBoolean()) {
            long next = runDueLoops();
            if (next > end) {
                boolean met = condition.getAsBoolean();
                now = met ? now : end;
                return met || condition.getAsBoolean();
            }
            now = Math.max(now, next);
        }
        return condition.getAsBoolean();
    }

    /** Gives each loop that has work one turn. Returns now if any had, and otherwise when one will. */
    private long runDueLoops() {
        long next = NEVER;
        loops.removeIf(VirtualLoop::isStopped);
        // By index, since a task may open a loop.
        for (int i = 0; i < loops.size(); i++) {
            VirtualLoop loop = loops.get(i);
            long due = loop.isStopped() ? NEVER : loop.nextTurn();
            if (due <= now) {
                running = loop;
                runner = Thread.currentThread();
                try {
                    loop.turn();
                } finally {
                    running = null;
                }
            }
            next = Math.min(next, due);
        }
        return next;
    }

    void add(VirtualLoop loop) {
        loops.add(loop);
    }

    boolean isRunning(VirtualLoop loop) {
        return running == loop && runner == Thread.currentThread();
    }
}
