package dev.tickwire.bench.common;

import java.nio.ByteBuffer;

/** Numbers that are not negative, at seven bits a byte with the lowest first. */
public final class Varint {
    private Varint() {}

    public static ByteBuffer put(ByteBuffer out, long value) {
        long rest = value;
        for (; rest >= 0x80; rest >>>= 7) {
            out.put((byte) (rest | 0x80));
        }
        return out.put((byte) rest);
    }

    /** Returns -1 if the buffer ends first. */
    public static long get(ByteBuffer in) {
        long value = 0;
        for (int shift = 0; in.hasRemaining(); shift += 7) {
            byte next = in.get();
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
        return -1;
    }

    public static int size(long value) {
        return (70 - Long.numberOfLeadingZeros(value | 1)) / 7;
    }
}
