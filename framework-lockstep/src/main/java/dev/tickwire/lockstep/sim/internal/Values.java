package dev.tickwire.lockstep.sim.internal;

import com.google.protobuf.CodedOutputStream;
import java.io.IOException;

/** Encodes the values of one type compactly: numbers as zigzag varints, with no names or tags. */
public final class Values<V> {
    private final Class<V> type;
    private final Shape shape;
    private final boolean nulls;

    private Values(Class<V> type, boolean nulls) {
        this.type = type;
        this.shape = Shapes.cached(type);
        this.nulls = nulls;
    }

    /** Throws, naming the field, if the type has a part that cannot be walked. */
    public static <V> Values<V> of(Class<V> type) {
        return new Values<>(type, true);
    }

    /** For what one player sends to the others: no bytes decode to a null that could crash them. */
    public static <V> Values<V> withoutNulls(Class<V> type) {
        return new Values<>(type, false);
    }

    public static void walk(Object value, Sink out) {
        Shapes.cached(value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass())
                .write(value, out);
    }

    public byte[] encode(Object value) {
        Bytes out = new Bytes();
        shape.write(type.cast(value), new Sink() {
            @Override
            public void number(long number) {
                out.varint(CodedOutputStream.encodeZigZag64(number));
            }

            @Override
            public void bytes(byte[] bytes) {
                out.varint(bytes.length).raw(bytes);
            }

            @Override
            public void present(boolean present) {
                if (nulls) {
                    Sink.super.present(present);
                } else if (!present) {
                    throw new IllegalArgumentException("A command may not contain null: " + value);
                }
            }
        });
        return out.toArray();
    }

    public V decode(byte[] bytes) throws IOException {
        try {
            Source in = new Source(bytes, nulls);
            V value = type.cast(shape.read(in));
            if (!in.isAtEnd()) {
                throw new IOException("bytes are left over");
            }
            return value;
        } catch (IOException | RuntimeException e) {
            throw new IOException("Not a valid " + type.getSimpleName() + ": " + e.getMessage(), e);
        }
    }

    /** Not for values {@link #withoutNulls}, whose bytes leave out part of their walk. */
    public Scan scan() {
        return new Scan(shape);
    }
}
