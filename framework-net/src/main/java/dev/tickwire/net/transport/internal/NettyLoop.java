package dev.tickwire.net.transport.internal;

import dev.tickwire.core.event.Clock;
import dev.tickwire.core.event.Timers;
import dev.tickwire.core.session.Link;
import dev.tickwire.net.transport.Loop;
import io.netty.channel.EventLoop;
import io.netty.channel.ManualIoEventLoop;
import io.netty.util.concurrent.FastThreadLocalThread;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The I/O thread: read every ready socket, run tasks, and write each socket once; then again after each timer. */
final class NettyLoop implements Loop {
    private static final Logger LOG = LoggerFactory.getLogger(NettyLoop.class);

    /** Shared, so that times from one loop mean the same on another. */
    private static final long ORIGIN = System.nanoTime();

    private static final long TASK_TIME_PER_TURN = 2_000_000;

    /** What was read is copied here, since arrays are quicker to parse than native memory. */
    final byte[] scratch = new byte[64 * 1024];

    final ByteBuffer input = ByteBuffer.allocateDirect(scratch.length);

    /** For plain links, which keep nothing of a read. */
    final SharedReads reads = new SharedReads(input);

    /** One buffer for all links, which stays in the cache. */
    private final ByteBuffer output = ByteBuffer.allocateDirect(128 * 1024);

    private final Thread thread;
    private final ManualIoEventLoop io;
    private final Timers timers = new Timers();
    private final Queue<Runnable> afterTurn = new ArrayDeque<>();
    private final NapPolicy naps = new NapPolicy();
    private final CompletableFuture<Void> stopped = new CompletableFuture<>();
    private int users = 1;
    private int links;
    private int polls;
    private @Nullable Link writer;
    private boolean stopping;

    NettyLoop(String name, boolean daemon) {
        thread = new FastThreadLocalThread(this::run, name);
        io = new ManualIoEventLoop(thread, Platform.BEST.ioHandler());
        thread.setDaemon(daemon);
        thread.start();
    }

    private void run() {
        long turnStart = nowNanos();
        Runnable flush = this::flush;
        while (!io.isTerminated()) {
            try {
                if (naps.isNapping()) {
                    LockSupport.parkNanos(naps.napEnd(turnStart) - nowNanos());
                    turnStart = nowNanos();
                }
                int events = io.run(naps.isNapping() ? -1 : timeToWait(), TASK_TIME_PER_TURN);
                long now = nowNanos();
                // A room's frames leave while the sockets that its tick just read are still in the cache.
                timers.runDue(now, flush);
                flush.run();
                naps.onTurn(now, events, polls, links);
                polls = 0;
            } catch (Throwable e) {
                LOG.error("A task on {} failed", thread.getName(), e);
            }
            if (stopping && !io.isShuttingDown()) {
                io.shutdownGracefully(0, 0, TimeUnit.SECONDS);
            }
        }
        stopped.complete(null);
    }

    private void flush() {
        for (Runnable task = afterTurn.poll(); task != null; task = afterTurn.poll()) {
            task.run();
        }
    }

    /** In Netty's terms: -1 is not at all, and 0 is until something happens. */
    private long timeToWait() {
        long deadline = timers.nextDeadline();
        if (deadline == Clock.NEVER && afterTurn.isEmpty()) {
            return 0;
        }
        long wait = deadline - nowNanos();
        return wait > 0 && afterTurn.isEmpty() ? wait : -1;
    }

    EventLoop netty() {
        return io;
    }

    /** Lends a link the output buffer, after flushing whatever another left in it. */
    ByteBuffer outputFor(Link link) {
        if (writer != link) {
            if (writer != null && output.position() > 0) {
                writer.flush();
            }
            writer = link;
        }
        return output;
    }

    boolean isBusy() {
        return naps.isBusy();
    }

    void countPoll() {
        polls++;
    }

    void countLinks(int change) {
        links += change;
    }

    @Override
    public long nowNanos() {
        return System.nanoTime() - ORIGIN;
    }

    @Override
    public boolean inLoop() {
        return Thread.currentThread() == thread;
    }

    @Override
    public Timers.Timer timer(Runnable task) {
        return timers.timer(task);
    }

    @Override
    public void execute(Runnable task) {
        try {
            io.execute(task);
        } catch (RejectedExecutionException e) {
            LOG.debug("{} has stopped, and drops a task", thread.getName());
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

    /** Adds a user, unless the last one has closed the loop. */
    synchronized boolean share() {
        return users > 0 && ++users > 0;
    }

    @Override
    public synchronized CompletableFuture<Void> close() {
        if (--users > 0) {
            return CompletableFuture.completedFuture(null);
        }
        execute(() -> stopping = true);
        return stopped;
    }
}
