package dev.tickwire.bench;

import com.google.gson.annotations.SerializedName;
import java.util.Locale;

/** How far a figure can be trusted, best first. */
public enum Status {
    @SerializedName("ok")
    OK,
    /** The server's JIT compilers were still at work, so it looks dearer than it is. */
    @SerializedName("compiling")
    COMPILING,
    /** The generator's core was full, so the server may be able to do more than it was asked. */
    @SerializedName("generator-bound")
    GENERATOR_BOUND,
    /** The server did not keep up. It then batches by accident, and looks cheaper than it is. */
    @SerializedName("saturated")
    SATURATED,
    /** The peer cannot run on this machine. */
    @SerializedName("skipped")
    SKIPPED,
    /** A message was lost, repeated or out of order, or a process ended. */
    @SerializedName("failed")
    FAILED;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
