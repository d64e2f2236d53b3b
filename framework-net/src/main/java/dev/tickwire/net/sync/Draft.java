package dev.tickwire.net.sync;

import java.util.Arrays;

/** Room to put one viewer's update together. A set's viewers take turns with it. */
final class Draft {
    final Bytes update = new Bytes();
    final Bytes record = new Bytes();

    /** Counts the turns. */
    long visit;

    /** The first {@link #dueCount} are the slots whose entities the client is behind on. */
    int[] due = new int[64];

    int dueCount;

    void begin() {
        visit++;
        dueCount = 0;
        update.clear();
    }

    void addDue(int slot) {
        if (dueCount == due.length) {
            due = Arrays.copyOf(due, 2 * dueCount);
        }
        due[dueCount++] = slot;
    }
}
