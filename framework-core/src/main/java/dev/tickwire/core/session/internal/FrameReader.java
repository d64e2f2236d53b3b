package dev.tickwire.core.session.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickwire.core.message.Codec;
import java.io.IOException;
import java.util.Arrays;

/**
 * Finds native frames in bytes that arrive split or merged anyhow, and reads their fields. Whole frames are read where
 * they lie. Only what is left over is copied, into a buffer that grows with the bytes received, never with a length
 * that the peer merely claims.
 *
 * <p>Call {@link #feed}, then {@link #next} as often as wanted, then {@link #keepRest}.
 */
final class FrameReader {
    private static final byte[] EMPTY = {};

    private final int maxLength;
    private final MemoryBudget budget;
    private byte[] bytes = EMPTY;
    private int owned;
    private int at;
    private int frameEnd;
    private int end;
    private int type;

    FrameReader(int maxLength, MemoryBudget budget) {
        this.maxLength = maxLength;
        this.budget = budget;
    }

    void feed(byte[] source, int offset, int length) {
        if (owned == 0) {
            bytes = source;
            frameEnd = offset;
            end = offset + length;
            return;
        }
        if (end + length > owned) {
            int needed = end - frameEnd + length;
            own(needed + needed / 2);
        }
        System.arraycopy(source, offset, bytes, end, length);
        end += length;
    }

    /** Moves to the next frame, if it is all here. */
    boolean next() throws IOException {
        int start = frameEnd;
        long length = 0;
        for (int shift = 0; ; shift += 7) {
            if (start == end) {
                return false;
            }
            byte part = bytes[start++];
            length |= (part & 0x7FL) << shift;
            if (part >= 0) {
                break;
            }
            if (shift == 28) {
                throw new IOException("A frame's length does not end");
            }
        }
        if (length > maxLength) {
            throw new IOException("A frame of " + length + " bytes is over the limit of " + maxLength);
        }
        if (length > end - start) {
            return false;
        }
        at = start;
        frameEnd = start + (int) length;
        type = number(Integer.MAX_VALUE);
        return true;
    }

    /** Copies what was not read out of the caller's array, or lets go of the buffer if nothing is left. */
    void keepRest() {
        if (frameEnd == end) {
            clear();
        } else if (owned == 0 || end - frameEnd < owned / 4) {
            own(end - frameEnd);
        }
    }

    /** Removes and returns what was not read. */
    byte[] takeRest() {
        byte[] rest = Arrays.copyOfRange(bytes, frameEnd, end);
        clear();
        return rest;
    }

    void clear() {
        budget.add(-owned);
        bytes = EMPTY;
        owned = 0;
        at = 0;
        frameEnd = 0;
        end = 0;
    }

    private void own(int capacity) {
        byte[] moved = new byte[capacity];
        System.arraycopy(bytes, frameEnd, moved, 0, end - frameEnd);
        budget.add(capacity - (long) owned);
        bytes = moved;
        owned = capacity;
        end -= frameEnd;
        frameEnd = 0;
    }

    int heldBytes() {
        return owned;
    }

    int type() {
        return type;
    }

    /** How much of this frame is unread. */
    int remaining() {
        return frameEnd - at;
    }

    /** Treats all that was fed as one body, until the next {@link #endOfHeader}. Datagrams open with such fields. */
    void startOfHeader() {
        at = frameEnd;
        frameEnd = end;
    }

    void endOfHeader() {
        frameEnd = at;
    }

    long varint() throws IOException {
        long value = 0;
        for (int shift = 0; shift < 63 && at < frameEnd; shift += 7) {
            byte part = bytes[at++];
            value |= (part & 0x7FL) << shift;
            if (part >= 0) {
                return value;
            }
        }
        throw new IOException("A frame ends in the middle of a number");
    }

    int number(int most) throws IOException {
        long value = varint();
        if (value > most) {
            throw new IOException("A frame holds " + value + " where " + most + " is the most");
        }
        return (int) value;
    }

    byte[] blob() throws IOException {
        long length = varint();
        if (length > remaining()) {
            throw new IOException("A frame ends in the middle of a field");
        }
        int start = at;
        at += (int) length;
        return Arrays.copyOfRange(bytes, start, at);
    }

    String text() throws IOException {
        return new String(blob(), UTF_8);
    }

    byte[] copyOfRest() {
        return Arrays.copyOfRange(bytes, at, frameEnd);
    }

    /** Decodes the rest of this frame. */
    <T> T rest(Codec<T> codec) throws IOException {
        return codec.decode(bytes, at, remaining());
    }
}
