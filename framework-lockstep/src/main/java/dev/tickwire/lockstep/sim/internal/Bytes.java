package dev.tickwire.lockstep.sim.internal;

import java.util.Arrays;

/** A growing array of varints and raw bytes, which can be used again. */
public final class Bytes {
    private static final int LONGEST_VARINT = 10;

    private byte[] array = new byte[32];
    private int size;

    public Bytes varint(long value) {
        reserve(LONGEST_VARINT);
        for (; (value & ~0x7FL) != 0; value >>>= 7) {
            array[size++] = (byte) (value | 0x80);
        }
        array[size++] = (byte) value;
        return this;
    }

    public Bytes raw(byte[] bytes) {
        reserve(bytes.length);
        System.arraycopy(bytes, 0, array, size, bytes.length);
        size += bytes.length;
        return this;
    }

    public Bytes clear() {
        size = 0;
        return this;
    }

    public byte[] toArray() {
        return Arrays.copyOf(array, size);
    }

    private void reserve(int more) {
        if (array.length - size < more) {
            array = Arrays.copyOf(array, Math.max(2 * array.length, size + more));
        }
    }
}
