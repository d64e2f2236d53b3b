package dev.tickwire.lockstep.internal;

import dev.tickwire.core.message.Codec;

/** A frame on its way to the clients, in the layout of {@link dev.tickwire.lockstep.replay.internal.FrameBytes}. */
@SuppressWarnings("ArrayRecordComponent")
public record ClosedFrame(byte[] bytes) {
    public static final Codec<ClosedFrame> CODEC = Codec.of(ClosedFrame::bytes, ClosedFrame::new);
}
