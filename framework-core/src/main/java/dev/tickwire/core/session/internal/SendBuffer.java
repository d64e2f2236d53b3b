package dev.tickwire.core.session.internal;

import dev.tickwire.core.session.Link;
import java.io.IOException;

/**
 * Outgoing frames, back to back in one array, from when they are queued until the peer acknowledges them.
 *
 * <pre>
 * | free | sent, not acknowledged | not sent | free |
 *        head                     sent       tail
 * </pre>
 *
 * Each position has a count of the frames before it, since the session began.
 */
final class SendBuffer {
    private static final byte[] EMPTY = {};
    private static final int SMALLEST = 256;

    private final MemoryBudget budget;
    private byte[] bytes = EMPTY;
    private int head;
    private int sent;
    private int tail;
    /** Where the run of newest frames that fits a datagram begins. It only moves forward, so finding it is cheap. */
    private int recent;

    private long headCount;
    private long sentCount;
    private long tailCount;
    private long recentCount;

    SendBuffer(MemoryBudget budget) {
        this.budget = budget;
    }

    static int sizeOf(int type, byte[] body) {
        return type == Outbox.UNFRAMED ? body.length : FrameWriter.frameSize(type, body.length);
    }

    void append(int type, byte[] body) {
        int size = sizeOf(type, body);
        if (tail + size > bytes.length) {
            // Half as much again, so that a sliding window is not moved for every frame.
            int needed = size() + size;
            moveTo(needed + needed / 2 <= bytes.length ? bytes : new byte[Math.max(SMALLEST, needed + needed / 2)]);
        }
        if (type == Outbox.UNFRAMED) {
            System.arraycopy(body, 0, bytes, tail, size);
        } else {
            FrameWriter.putFrame(bytes, tail, type, body, body.length);
        }
        tail += size;
        tailCount++;
    }

    /** Writes about {@code most} bytes, and returns how many. It stops between frames, where others may be put. */
    int writeFrames(Link link, int most) {
        int from = sent;
        if (tail - sent <= most) {
            sent = tail;
            sentCount = tailCount;
        }
        while (sent < tail && sent - from < most) {
            sent = frameEnd(sent);
            sentCount++;
        }
        if (sent > from) {
            link.write(bytes, from, sent - from);
        }
        return sent - from;
    }

    /** Writes and forgets at most {@code most} bytes, for a peer that acknowledges nothing. */
    int writeUnframed(Link link, int most) {
        int length = Math.min(most, tail - sent);
        if (length > 0) {
            link.write(bytes, sent, length);
        }
        sent += length;
        head = sent;
        recent = sent;
        if (sent == tail) {
            headCount = tailCount;
        }
        return length;
    }

    void acknowledge(long count) throws IOException {
        if (count > sentCount) {
            throw new IOException("The peer acknowledged " + count + " frames, and only " + sentCount + " were sent");
        }
        if (count == sentCount) {
            head = sent;
            headCount = count;
        }
        for (; headCount < count; headCount++) {
            head = frameEnd(head);
        }
        if (recentCount < headCount) {
            recent = head;
            recentCount = headCount;
        }
    }

    /** Makes the frames from this count on unsent again, for a new link. */
    void rewindTo(long count) throws IOException {
        if (count < headCount) {
            throw new IOException("The peer asks again for frames that it acknowledged");
        }
        acknowledge(count);
        sent = head;
        sentCount = headCount;
        recent = head;
        recentCount = headCount;
    }

    /** Adds the count of the first, then the newest unacknowledged frames that fit, if they reach back to one wanted. */
    boolean copyRecent(FrameWriter datagram, int room, long wantedCount) {
        for (; sent - recent > room; recentCount++) {
            recent = frameEnd(recent);
        }
        if (recentCount >= Math.min(wantedCount, sentCount)) {
            return false;
        }
        datagram.varint(recentCount).raw(bytes, recent, sent - recent);
        return true;
    }

    private int frameEnd(int start) {
        int at = start;
        int length = 0;
        for (int shift = 0; ; shift += 7) {
            byte part = bytes[at++];
            length |= (part & 0x7F) << shift;
            if (part >= 0) {
                return at + length;
            }
        }
    }

    /** Gives back memory that is not in use; all of it when nothing is queued. */
    void trim() {
        if (size() == 0) {
            moveTo(EMPTY);
        } else if (bytes.length > Math.max(4096, 8L * size())) {
            moveTo(new byte[Math.max(SMALLEST, 2 * size())]);
        }
    }

    void discard() {
        head = tail;
        sent = tail;
        recent = tail;
        moveTo(EMPTY);
    }

    private void moveTo(byte[] target) {
        System.arraycopy(bytes, head, target, 0, size());
        budget.add(target.length - (long) bytes.length);
        bytes = target;
        sent -= head;
        recent -= head;
        tail -= head;
        head = 0;
    }

    /** Safe without the lock. */
    int prefetch() {
        byte[] array = bytes;
        int next = tail;
        return next < array.length ? array[next] : 0;
    }

    int size() {
        return tail - head;
    }

    int unsent() {
        return tail - sent;
    }

    int capacity() {
        return bytes.length;
    }

    long acknowledgedCount() {
        return headCount;
    }

    long count() {
        return tailCount;
    }
}
