package dev.tickwire.lockstep.sim.internal;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The walk over the values of one type. Equal values give the same walk, whatever built them. */
interface Shape {
    void write(Object value, Sink out);

    Object read(Source in) throws IOException;

    /** Goes over what {@link #read} would, and builds nothing. */
    void scan(Scan in) throws IOException;

    default void writePart(@Nullable Object value, Sink out) {
        out.present(value != null);
        if (value != null) {
            write(value, out);
        }
    }

    default @Nullable Object readPart(Source in) throws IOException {
        return in.present() ? in.nested(this) : null;
    }

    default void scanPart(Scan in) throws IOException {
        if (in.number() != 0) {
            in.nested(this);
        }
    }
}
