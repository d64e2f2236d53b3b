package dev.tickwire.net.sync;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.Message;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The server's side of one entity. It notes the round in which each field last changed, so a viewer need only remember
 * the round that it last sent, however far behind it is.
 */
final class Entity<E extends Message> {
    /** As a viewer's last round: it needs the whole entity. Rounds count from 1. */
    static final long NEVER = 0;

    final int id;
    E value;
    Pose pose;
    // The pose's position again, where the loop over viewers finds it without following pointers.
    double x;
    double y;
    double z;
    boolean dirty;
    boolean jumped;
    boolean removed;

    /** The last {@link Draft#visit} that found this in view. */
    long visit;

    Grid.@Nullable Cell<E> cell;
    int placeInCell;

    @Nullable
    History history;

    private final Replication<E> kind;
    private final long[] changedIn;
    private byte[][] fields;
    private long jumpedIn;
    private long anyChangeIn;
    private long publicChangeIn;
    private long publicChangeBefore;
    private byte @Nullable [] sharedChange;
    private byte @Nullable [] sharedWhole;

    Entity(Replication<E> kind, int id, E value, Pose pose) {
        this.kind = kind;
        this.id = id;
        this.value = value;
        this.pose = pose;
        this.fields = Fields.none(kind);
        this.changedIn = new long[fields.length];
    }

    double distanceSquared(Vec to) {
        return Grid.distanceSquared(x, y, z, to);
    }

    /** Encodes the value, once, and notes what differs from the last round's. */
    void commit(long round) {
        byte[][] before = fields;
        fields = encodeFields();
        boolean isPublic = jumped;
        for (int field = 0; field < fields.length; field++) {
            if (!Arrays.equals(before[field], fields[field])) {
                changedIn[field] = round;
                anyChangeIn = round;
                isPublic |= !kind.isOwnerOnly(field);
            }
        }
        if (isPublic) {
            jumpedIn = jumped ? round : jumpedIn;
            anyChangeIn = round;
            publicChangeBefore = publicChangeIn;
            publicChangeIn = round;
            sharedChange = null;
            sharedWhole = null;
        }
        dirty = false;
        jumped = false;
    }

    private byte[][] encodeFields() {
        byte[] bytes = value.toByteArray();
        byte[][] encoded = Fields.none(kind);
        try {
            Fields.read(kind, CodedInputStream.newInstance(bytes), bytes, encoded);
        } catch (IOException e) {
            throw new UncheckedIOException("Protobuf could not read its own bytes", e);
        }
        return encoded;
    }

    boolean hasChangedSince(long round, boolean forOwner) {
        return round == NEVER || round < (forOwner ? anyChangeIn : publicChangeIn);
    }

    /** The record, less its slot, that updates a viewer. All who keep up share one, and so do all newcomers. */
    byte[] recordSince(long round, boolean forOwner, Bytes scratch) {
        if (forOwner || (round != NEVER && round < publicChangeBefore)) {
            return assemble(round, forOwner, scratch);
        }
        if (round == NEVER) {
            sharedWhole = sharedWhole == null ? assemble(round, false, scratch) : sharedWhole;
            return sharedWhole;
        }
        sharedChange = sharedChange == null ? assemble(round, false, scratch) : sharedChange;
        return sharedChange;
    }

    private byte[] assemble(long round, boolean forOwner, Bytes out) {
        int type = round == NEVER ? EntityUpdate.WHOLE : round < jumpedIn ? EntityUpdate.JUMP : EntityUpdate.CHANGE;
        out.clear();
        if (round == NEVER) {
            out.varint(id);
        }
        for (int field = 0; field < fields.length; field++) {
            if (changedIn[field] > round && (forOwner || !kind.isOwnerOnly(field))) {
                if (fields[field].length > 0) {
                    out.raw(fields[field]);
                } else if (round != NEVER) {
                    out.varint((long) kind.numberOf(field) << 3 | EntityUpdate.CLEARED);
                }
            }
        }
        byte[] body = out.toArray();
        return out.clear().varint((long) body.length << 2 | type).raw(body).toArray();
    }
}
