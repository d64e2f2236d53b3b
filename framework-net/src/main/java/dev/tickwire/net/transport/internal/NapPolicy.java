package dev.tickwire.net.transport.internal;

import dev.tickwire.net.transport.Loop;

/**
 * Decides when a loop should stop waking for each packet, and instead collect a millisecond's worth at a time.
 *
 * <p>Being woken costs more than reading and writing a small message, so a busy server saves half its CPU by napping.
 * That holds when players send at their own pace. Peers that wait for each answer before they send again would only be
 * slowed, and it shows: the traffic falls when the naps begin. Then they end, and are not tried again for a while.
 */
final class NapPolicy {
    static final long NAP = Loop.GRID_NANOS / 2;

    private static final long WINDOW = 100 * NAP;
    private static final long SPELL = 10_000 * NAP;
    private static final long SHORTEST_REST = 500 * NAP;
    private static final long LONGEST_REST = 64_000 * NAP;
    /** Players send at 125 Hz or less. */
    private static final int FEWEST_NAPS_BETWEEN_MESSAGES = 8;

    private static final int FEWEST_EVENTS_PER_NAP = 2;

    private long windowStart;
    private long events;
    private long polls;
    private boolean mostlyPolled;
    private boolean napping;
    private boolean busy;
    private double eventsBeforeNapping;
    private long spellEnd;
    private long rest = SHORTEST_REST;
    private long restEnd;

    boolean isNapping() {
        return napping;
    }

    /** Naps end on the grid that ticks begin on. They are longer when nearly all input waits for ticks anyway. */
    long napEnd(long turnStart) {
        long length = mostlyPolled ? Loop.GRID_NANOS : NAP;
        return turnStart - turnStart % length + length;
    }

    /** Whether naps have been tried, and are going on or have only just stopped. */
    boolean isBusy() {
        return busy;
    }

    /** Events count, and not wake-ups: an overloaded loop has few of those, and needs polling the most. */
    void onTurn(long now, int handled, int polled, int links) {
        events += handled + polled;
        polls += polled;
        if (now - windowStart < WINDOW) {
            return;
        }
        double naps = (double) (now - windowStart) / NAP;
        boolean likePlayers = events / naps * FEWEST_NAPS_BETWEEN_MESSAGES <= links;
        boolean napped = napping;
        if (napping) {
            review(now, events / naps, likePlayers);
        } else if (likePlayers && events / naps >= FEWEST_EVENTS_PER_NAP && now >= restEnd) {
            napping = true;
            eventsBeforeNapping = events / naps;
            spellEnd = now + SPELL;
        }
        busy = napped || (busy && napping);
        mostlyPolled = polls > 0.9 * events;
        polls = 0;
        windowStart = now;
        events = 0;
    }

    private void review(long now, double eventsPerNap, boolean likePlayers) {
        if (!likePlayers || eventsPerNap < 0.7 * eventsBeforeNapping) {
            napping = false;
            restEnd = now + rest;
            rest = Math.min(LONGEST_REST, 2 * rest);
        } else if (eventsPerNap < FEWEST_EVENTS_PER_NAP || now >= spellEnd) {
            // One window awake shows whether the traffic is still of the same kind.
            napping = false;
            rest = SHORTEST_REST;
        }
        // Only the first window is compared: later, traffic may fall for reasons of its own.
        eventsBeforeNapping = 0;
    }
}
