package dev.tickwire.net.sync;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.Message;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A client's side of one entity. */
final class Copy<E extends Message> {
    final int id;
    final byte[][] fields;
    E value;

    /** Null until it is first drawn, so that a client that draws nothing smooths nothing. */
    @Nullable
    Smoother smoother;

    Copy(int id, byte[][] fields, E value) {
        this.id = id;
        this.fields = fields;
        this.value = value;
    }

    /** Lays a record's fields over the others, and returns the entity that they make. */
    static <E extends Message> E merge(
            Replication<E> kind, CodedInputStream record, byte[] source, byte[][] fields, Bytes scratch)
            throws IOException {
        Fields.read(kind, record, source, fields);
        scratch.clear();
        for (byte[] field : fields) {
            scratch.raw(field);
        }
        return kind.parse(scratch.toArray());
    }
}
