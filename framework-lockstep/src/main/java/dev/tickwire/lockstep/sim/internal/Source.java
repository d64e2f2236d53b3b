package dev.tickwire.lockstep.sim.internal;

import com.google.protobuf.CodedInputStream;
import java.io.IOException;

/** Reads back what a {@link Sink} was given, from bytes that may be hostile. */
final class Source {
    private static final int MAX_DEPTH = 200;

    private final CodedInputStream in;
    private final int size;
    private final boolean nulls;
    private int depth;

    Source(byte[] bytes, boolean nulls) {
        this.in = CodedInputStream.newInstance(bytes);
        this.size = bytes.length;
        this.nulls = nulls;
    }

    long number() throws IOException {
        return in.readSInt64();
    }

    byte[] bytes() throws IOException {
        return in.readByteArray();
    }

    boolean present() throws IOException {
        return !nulls || number() != 0;
    }

    /** Every element takes a byte or more, so a false count cannot make us allocate much. */
    int count() throws IOException {
        return index(size - in.getTotalBytesRead());
    }

    int index(int bound) throws IOException {
        return below(number(), bound);
    }

    static int below(long index, int bound) throws IOException {
        if (index < 0 || index >= bound) {
            throw new IOException(index + " is not from 0 to " + (bound - 1));
        }
        return (int) index;
    }

    /** Reads a part of a value. */
    Object nested(Shape shape) throws IOException {
        depth = deeper(depth);
        Object value = shape.read(this);
        depth--;
        return value;
    }

    /** Types can contain themselves, so the depth is limited. */
    static int deeper(int depth) throws IOException {
        if (depth == MAX_DEPTH) {
            throw new IOException("it is nested over " + MAX_DEPTH + " deep");
        }
        return depth + 1;
    }

    boolean isAtEnd() throws IOException {
        return in.isAtEnd();
    }
}
