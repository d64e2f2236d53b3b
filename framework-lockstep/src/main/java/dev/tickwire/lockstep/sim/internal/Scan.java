package dev.tickwire.lockstep.sim.internal;

import com.google.protobuf.ByteString;
import com.google.protobuf.CodedInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Works out the checksum of an encoded value from its bytes, piece by piece, without building the value. So a hostile
 * one costs no memory, and at each call only the time to read that piece.
 */
public final class Scan {
    private static final int LONGEST_NUMBER = 10;

    /** Reads one number at most, so that a scan can stop between any two steps. */
    interface Step {
        void take(int index) throws IOException;
    }

    private static final class Loop {
        final int count;
        final int depth;
        final Step step;
        int index;

        Loop(int count, int depth, Step step) {
            this.count = count;
            this.depth = depth;
            this.step = step;
        }
    }

    private final Hasher hasher = new Hasher();
    private final Deque<Loop> loops = new ArrayDeque<>();
    private ByteString unread = ByteString.EMPTY;
    private CodedInputStream in = unread.newCodedInput();
    private int depth;

    Scan(Shape shape) {
        repeat(1, once -> shape.scan(this));
    }

    /** Throws if the bytes so far cannot be of the type or, after the last piece, are not one whole value. */
    public void add(ByteString piece, boolean last) throws IOException {
        byte[] bytes = unread.concat(piece).toByteArray();
        in = CodedInputStream.newInstance(bytes);
        while (!loops.isEmpty() && (last || bytes.length - in.getTotalBytesRead() >= LONGEST_NUMBER)) {
            Loop loop = loops.element();
            if (loop.index == loop.count - 1) {
                loops.pop();
            }
            depth = loop.depth;
            loop.step.take(loop.index++);
        }
        unread = ByteString.copyFrom(bytes, in.getTotalBytesRead(), bytes.length - in.getTotalBytesRead());
        if (loops.isEmpty() && !unread.isEmpty()) {
            throw new IOException("Bytes follow the end of the value");
        }
    }

    /** Ask after the last piece. */
    public long checksum() {
        return hasher.hash();
    }

    /** The steps come next, before any that were already waiting. */
    void repeat(int count, Step step) {
        if (count > 0) {
            loops.push(new Loop(count, depth, step));
        }
    }

    void nested(Shape shape) throws IOException {
        loops.push(new Loop(1, Source.deeper(depth), once -> shape.scan(this)));
    }

    long number() throws IOException {
        long number = in.readSInt64();
        hasher.number(number);
        return number;
    }

    /** Small enough to be doubled. A false one runs into the end of the bytes. */
    int count() throws IOException {
        return Source.below(number(), Integer.MAX_VALUE / 2);
    }

    void bytes() throws IOException {
        int length = Source.below(in.readUInt64(), Integer.MAX_VALUE);
        hasher.number(length);
        repeat(length, each -> hasher.number(in.readRawByte()));
    }

    /** A checksum starts from the value's own class, so the outermost choice of a case is no part of it. */
    int choice(int cases) throws IOException {
        return Source.below(depth == 0 ? in.readSInt64() : number(), cases);
    }
}
