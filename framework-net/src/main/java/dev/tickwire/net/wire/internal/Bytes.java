package dev.tickwire.net.wire.internal;

import java.util.Arrays;

/** A buffer of varints and raw bytes, which grows and can be used again. */
public final class Bytes {
    private byte[] bytes = new byte[32];
    private int size;

    public int size() {
        return size;
    }

    public Bytes clear() {
        size = 0;
        return this;
    }

    public void truncate(int newSize) {
        size = newSize;
    }

    public Bytes varint(long value) {
        reserve(10);
        long rest = value;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            bytes[size++] = (byte) (rest | 0x80);
        }
        bytes[size++] = (byte) rest;
        return this;
    }

    public Bytes fixed32(int value) {
        reserve(4);
        for (int shift = 0; shift < 32; shift += 8) {
            bytes[size++] = (byte) (value >>> shift);
        }
        return this;
    }

    public Bytes raw(byte[] more) {
        reserve(more.length);
        System.arraycopy(more, 0, bytes, size, more.length);
        size += more.length;
        return this;
    }

    public void setBits(int index, int bits) {
        bytes[index] = (byte) (bytes[index] | bits);
    }

    public byte[] toArray() {
        return Arrays.copyOf(bytes, size);
    }

    private void reserve(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, size + more));
        }
    }
}
