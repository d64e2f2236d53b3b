package dev.tickwire.lockstep.replay.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * The framing of a replay, big-endian. The length has a check of its own, to tell a damaged file from a cut-off one.
 *
 * <pre>
 * file  = "TWREPLAY", u8 format, chunk*
 * chunk = u32 length, low u16 of CRC-32C(length), entry, u32 CRC-32C(entry)
 * </pre>
 */
public final class ReplayFile {
    private static final String MAGIC = "TWREPLAY";
    private static final int FORMAT = 1;
    private static final int HEAD = Integer.BYTES + Short.BYTES;

    private final InputStream in;
    private long offset;

    /** Reads as far as the first chunk. */
    public ReplayFile(InputStream in) throws IOException {
        this.in = in;
        byte[] expected = preamble();
        byte[] found = Arrays.copyOf(in.readNBytes(expected.length), expected.length);
        int mismatch = Arrays.mismatch(expected, found);
        if (mismatch == MAGIC.length()) {
            throw new IOException(
                    "It has replay format " + found[mismatch] + ", but this program reads format " + FORMAT);
        } else if (mismatch >= 0) {
            throw new IOException("It is not a Tickwire replay");
        }
        offset = expected.length;
    }

    /** The next entry, or null if the file ends before a whole one. */
    public Stored.@Nullable Entry next() throws IOException {
        ByteBuffer head = ByteBuffer.wrap(in.readNBytes(HEAD));
        if (head.remaining() < HEAD) {
            return null;
        }
        int length = head.getInt();
        if (length < 0 || head.getShort() != lengthCheck(length)) {
            throw damaged();
        }
        byte[] body = in.readNBytes(length);
        ByteBuffer tail = ByteBuffer.wrap(in.readNBytes(Integer.BYTES));
        if (tail.remaining() < Integer.BYTES) {
            return null;
        } else if (tail.getInt() != crc(body)) {
            throw damaged();
        }
        offset += HEAD + length + Integer.BYTES;
        return Stored.Entry.parseFrom(body);
    }

    private IOException damaged() {
        return new IOException("It is damaged in the entry at byte " + offset);
    }

    static byte[] preamble() {
        return (MAGIC + (char) FORMAT).getBytes(StandardCharsets.US_ASCII);
    }

    public static byte[] chunk(byte[] body) {
        return ByteBuffer.allocate(HEAD + body.length + Integer.BYTES)
                .putInt(body.length)
                .putShort(lengthCheck(body.length))
                .put(body)
                .putInt(crc(body))
                .array();
    }

    private static short lengthCheck(int length) {
        return (short) crc(ByteBuffer.allocate(Integer.BYTES).putInt(length).array());
    }

    private static int crc(byte[] bytes) {
        CRC32C crc = new CRC32C();
        crc.update(bytes);
        return (int) crc.getValue();
    }
}
