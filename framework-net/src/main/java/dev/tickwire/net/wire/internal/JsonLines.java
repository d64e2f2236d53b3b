package dev.tickwire.net.wire.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickwire.core.message.AnyMessage;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.net.wire.Framing;
import dev.tickwire.net.wire.WireFormat;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** {@code {"type": …, "body": …}}, one to a line. The WebSocket transport turns each line into a text message. */
public final class JsonLines implements WireFormat {
    private final Protocol protocol;

    public JsonLines(Protocol protocol) {
        this.protocol = protocol;
    }

    @Override
    public Framing framing() {
        return Framing.lines();
    }

    @Override
    public boolean accepts(Class<?> type) {
        return true;
    }

    @Override
    public byte[] encode(Object message) {
        return protocol.toJson(new AnyMessage(message)).getBytes(UTF_8);
    }

    @Override
    public Object decode(byte[] frame) throws IOException {
        String text = new String(frame, UTF_8);
        try {
            return protocol.fromJson(text, AnyMessage.class).message();
        } catch (IOException e) {
            String type = protocol.fromJson(text, Tag.class).type;
            if (type == null || protocol.find(type) != null) {
                throw e;
            }
            return Refusal.of(Refusal.Code.UNHANDLED, "The server does not know the type " + type);
        }
    }

    @Override
    public byte[] refusal(Object message, Refusal refusal) {
        return notice("tw.Refusal", refusal);
    }

    @Override
    public byte[] farewell(CloseReason reason) {
        return notice("tw.Close", reason);
    }

    private byte[] notice(String type, Object body) {
        return protocol.toJson(new Notice(type, body)).getBytes(UTF_8);
    }

    record Tag(@Nullable String type) {}

    record Notice(String type, Object body) {}
}
