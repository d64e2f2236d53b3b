package dev.tickwire.net.sync;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.WireFormat;
import java.io.IOException;
import java.util.Arrays;

/**
 * An entity as the encoded bytes of each of its fields. Comparing and replacing these needs no reflection, and treats
 * every kind of field alike: a list, a map, a nested message or a case of a oneof.
 */
final class Fields {
    static final byte[] ABSENT = {};

    private Fields() {}

    static byte[][] none(Replication<?> kind) {
        byte[][] fields = new byte[kind.fieldCount()][];
        Arrays.fill(fields, ABSENT);
        return fields;
    }

    /**
     * Replaces the fields that a stream holds, up to its limit, and skips those that the type lacks.
     *
     * @param source the whole array that the stream reads
     */
    static void read(Replication<?> kind, CodedInputStream in, byte[] source, byte[][] fields) throws IOException {
        int lastField = -1;
        int start = in.getTotalBytesRead();
        int tag = in.readTag();
        while (tag != 0) {
            int number = WireFormat.getTagFieldNumber(tag);
            boolean cleared = WireFormat.getTagWireType(tag) == EntityUpdate.CLEARED;
            int end;
            // The items of a list or a map each have a tag.
            do {
                if (!cleared) {
                    in.skipField(tag);
                }
                end = in.getTotalBytesRead();
                tag = in.readTag();
            } while (WireFormat.getTagFieldNumber(tag) == number);
            int field = kind.fieldWith(number);
            if (field > lastField) {
                fields[field] = cleared ? ABSENT : Arrays.copyOfRange(source, start, end);
                lastField = field;
            }
            start = end;
        }
    }
}
