package dev.tickwire.lockstep;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.lockstep.internal.ClosedFrame;
import dev.tickwire.lockstep.internal.Input;
import dev.tickwire.lockstep.internal.Wire;
import java.util.List;

/** What clients and servers of any lockstep game share. */
public final class Lockstep {
    /** Use it as it is, or add it to a game's own with {@code Protocol.builder().include(Lockstep.PROTOCOL)}. */
    public static final Protocol PROTOCOL = protocol();

    /** So that a frame of the largest commands still fits in one message. */
    public static final int MAX_PLAYERS = 512;

    /** The size of the largest encoded command. */
    public static final int MAX_COMMAND_BYTES = 1024;

    /** The size of the largest encoded state. */
    public static final int MAX_SNAPSHOT_BYTES = 8 << 20;

    private Lockstep() {}

    private static Protocol protocol() {
        Protocol.Builder builder = Protocol.builder()
                .add(Input.class, Input.CODEC)
                .add(ClosedFrame.class, ClosedFrame.CODEC)
                .name(Input.class, "lockstep.Input")
                .name(ClosedFrame.class, "lockstep.Frame");
        Protocol.builder()
                .add(Wire.class)
                .build()
                .types()
                .forEach(type -> builder.name(type.javaType(), "lockstep." + type.name()));
        // A lost message of any other delivery would hold up the urgent ones behind it.
        List.of(Input.class, ClosedFrame.class, Wire.Ran.class, Wire.Report.class, Wire.Want.class)
                .forEach(builder::urgent);
        return builder.build();
    }
}
