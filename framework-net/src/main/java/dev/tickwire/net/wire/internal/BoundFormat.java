package dev.tickwire.net.wire.internal;

import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.net.wire.Framing;
import dev.tickwire.net.wire.WireFormat;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A format as its sessions share it. Being one function, it lets a broadcast be encoded once for them all. */
public final class BoundFormat implements Function<Object, byte[]> {
    private static final Logger LOG = LoggerFactory.getLogger(WireFormat.class);

    final WireFormat format;
    final Framing framing;

    public BoundFormat(WireFormat format) {
        this.format = format;
        this.framing = format.framing();
    }

    public byte @Nullable [] farewell(CloseReason reason) {
        return notice(() -> format.farewell(reason));
    }

    byte @Nullable [] refusal(Object message, Refusal refusal) {
        return notice(() -> format.refusal(message, refusal));
    }

    private byte @Nullable [] notice(Supplier<byte @Nullable []> notice) {
        try {
            byte[] content = notice.get();
            return content == null ? null : framing.wrap(content);
        } catch (RuntimeException e) {
            LOG.warn("A wire format failed to write a notice", e);
            return null;
        }
    }

    @Override
    public byte[] apply(Object message) {
        return framing.wrap(format.encode(message));
    }
}
