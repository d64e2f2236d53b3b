package dev.tickwire.net.room;

import dev.tickwire.core.event.Subscription;
import dev.tickwire.net.transport.Loop;
import java.time.Duration;

/** A repeating task before which the members' sockets are polled. See {@link Room#tick}. */
final class Tick implements Subscription {
    /** Other messages wait for the tick too, so a slow one does not poll. */
    private static final Duration SLOWEST = Duration.ofMillis(100);

    /** Rooms with one period tick in batches this far apart, since each batch after a sleep starts with a cold cache. */
    private static final long PHASES_APART = 3 * Loop.GRID_NANOS;

    private final OpenRoom room;
    private final Runnable task;
    private final boolean polls;
    private final Subscription timer;
    private boolean cancelled;
    /** Kept only so that the compiler keeps the reads. */
    @SuppressWarnings("UnusedVariable")
    private long prefetched;

    Tick(OpenRoom room, Duration period, Runnable task) {
        this.room = room;
        this.task = task;
        this.polls = period.compareTo(SLOWEST) <= 0;
        long first = room.loop.nowNanos() + period.toNanos();
        this.timer = room.timers.every(first + Math.floorMod(-first, PHASES_APART), period, this::run);
    }

    private void run() {
        // A busy server's members have left the cache since the last tick. In this tight loop the processor fetches
        // them all at once; among the system calls below it would wait for each object in turn.
        for (Member member : room.roster.members()) {
            if (member.session != null && Membership.of(member.session) == member) {
                prefetched += member.session.prefetch();
            }
        }
        for (Member member : room.roster.members()) {
            // Polling runs handlers, which may end the tick or send members out.
            if (polls && !cancelled && member.session != null) {
                member.session.poll();
            }
        }
        if (!cancelled && !room.closed) {
            task.run();
        }
    }

    @Override
    public void cancel() {
        timer.cancel();
        room.loop.runInLoop(() -> {
            cancelled = true;
            for (Member member : room.roster.members()) {
                if (member.session != null) {
                    member.session.stopPolling();
                }
            }
        });
    }
}
