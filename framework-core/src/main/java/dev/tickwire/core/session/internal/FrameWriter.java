package dev.tickwire.core.session.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.CodedOutputStream;
import java.util.Arrays;

/** Builds the body of one frame, field by field. */
final class FrameWriter {
    private byte[] bytes = new byte[16];
    private int size;

    FrameWriter varint(long value) {
        reserve(10);
        size = putVarint(bytes, size, value);
        return this;
    }

    FrameWriter text(String text) {
        return blob(text.getBytes(UTF_8));
    }

    FrameWriter blob(byte[] blob) {
        return varint(blob.length).raw(blob, 0, blob.length);
    }

    FrameWriter raw(byte[] source, int offset, int length) {
        reserve(length);
        System.arraycopy(source, offset, bytes, size, length);
        size += length;
        return this;
    }

    int size() {
        return size;
    }

    byte[] body() {
        return Arrays.copyOf(bytes, size);
    }

    byte[] frame(int type) {
        byte[] frame = new byte[frameSize(type, size)];
        putFrame(frame, 0, type, bytes, size);
        return frame;
    }

    private void reserve(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size + more, bytes.length * 2));
        }
    }

    static int frameSize(int type, int bodySize) {
        int length = CodedOutputStream.computeUInt32SizeNoTag(type) + bodySize;
        return CodedOutputStream.computeUInt32SizeNoTag(length) + length;
    }

    static void putFrame(byte[] target, int offset, int type, byte[] body, int bodySize) {
        int at = putVarint(target, offset, CodedOutputStream.computeUInt32SizeNoTag(type) + (long) bodySize);
        System.arraycopy(body, 0, target, putVarint(target, at, type), bodySize);
    }

    private static int putVarint(byte[] target, int offset, long value) {
        int at = offset;
        long rest = value;
        while ((rest & ~0x7FL) != 0) {
            target[at++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        target[at++] = (byte) rest;
        return at;
    }
}
