package dev.tickwire.net.testkit;

import dev.tickwire.core.event.Timers;
import dev.tickwire.net.transport.Loop;
import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A loop whose turns a {@link TestNetwork} runs, on the test's thread. */
final class VirtualLoop implements Loop {
    final TestHost host;
    final Set<MemoryLink> links = new LinkedHashSet<>();

    private final Timers timers = new Timers();
    /** Other threads, such as a database's, may hand results back. */
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();

    private final Queue<Runnable> afterTurn = new ArrayDeque<>();
    private final CompletableFuture<Void> stopped = new CompletableFuture<>();

    VirtualLoop(TestHost host) {
        this.host = host;
    }

    /** When, in the network's time, this loop next has something to do. */
    long nextTurn() {
        long due = tasks.isEmpty() && afterTurn.isEmpty() ? timers.nextDeadline() : 0;
        return due == NEVER ? NEVER : host.whenClockReads(due);
    }

    void turn() {
        for (int left = tasks.size(); left > 0 && !isStopped(); left--) {
            tasks.remove().run();
        }
        if (!isStopped()) {
            timers.runDue(nowNanos());
        }
        while (!afterTurn.isEmpty() && !isStopped()) {
            afterTurn.remove().run();
        }
    }

    boolean isStopped() {
        return stopped.isDone();
    }

    /** Stops at once, as a process that is killed does. */
    void kill() {
        stopped.complete(null);
        List.copyOf(links).forEach(MemoryLink::abort);
    }

    @Override
    public long nowNanos() {
        return host.nowNanos();
    }

    @Override
    public boolean inLoop() {
        return host.network.isRunning(this);
    }

    @Override
    public Timers.Timer timer(Runnable task) {
        return timers.timer(task);
    }

    @Override
    public void execute(Runnable task) {
        if (!isStopped()) {
            tasks.add(task);
        }
    }

    @Override
    public void afterTurn(Runnable task) {
        if (inLoop()) {
            afterTurn.add(task);
        } else {
            execute(() -> afterTurn.add(task));
        }
    }

    @Override
    public CompletableFuture<Void> close() {
        execute(() -> afterTurn(this::kill));
        return stopped;
    }
}
