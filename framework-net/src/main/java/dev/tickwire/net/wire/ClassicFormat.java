package dev.tickwire.net.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import dev.tickwire.core.message.MessageType;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.net.wire.internal.ClassicJson;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The name-and-JSON frames of Unity clients that are built on Luo Peiyu's networking code. The format answers their
 * pings, and pads its frames as their receive buffer needs.
 *
 * <pre>{@code
 * NetServer.builder(protocol)
 *         .format(ClassicFormat.SCHEME, ClassicFormat.of(protocol, MsgMove.class, MsgAttack.class))
 *         .listen("classic://localhost:8888")
 * }</pre>
 */
public final class ClassicFormat implements WireFormat {
    public static final String SCHEME = "classic";

    private static final int LENGTH_BYTES = 2;
    private static final int MAX_FRAME_BYTES = 32_768;
    private static final String RESULT = "result";

    private final Map<String, Class<?>> types;
    private final Map<Class<?>, String> names;
    private final Set<String> ignoredRefusals;
    private final Function<CloseReason, @Nullable Object> farewell;
    private final ClassicJson json = new ClassicJson();

    private ClassicFormat(
            Map<String, Class<?>> types,
            Set<String> ignoredRefusals,
            Function<CloseReason, @Nullable Object> farewell) {
        this.types = types;
        this.names = types.entrySet().stream().collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey));
        this.ignoredRefusals = ignoredRefusals;
        this.farewell = farewell;
    }

    /**
     * The format for clients that know these types.
     *
     * @param known the records and protobuf messages that the clients have classes for, named as in {@code
     *     Protocol.Builder.add}. They are sent nothing else, since one unknown name ends their reception for good
     */
    public static ClassicFormat of(Protocol protocol, Class<?>... known) {
        Map<String, Class<?>> types = new HashMap<>();
        for (MessageType<?> each : Protocol.builder().add(known).build().types()) {
            types.put(protocol.type(each.javaType()).name(), each.javaType());
        }
        return new ClassicFormat(types, Set.of(), reason -> null);
    }

    /** Says nothing about refusals with this code. For others, a type that has a {@code result} comes back with 1. */
    public ClassicFormat ignoring(Enum<?> refusalCode) {
        Set<String> codes = new HashSet<>(ignoredRefusals);
        codes.add(refusalCode.name());
        return new ClassicFormat(types, codes, farewell);
    }

    /** Gives the message, or null, that tells a client why it is being closed. */
    public ClassicFormat withFarewell(Function<CloseReason, @Nullable Object> message) {
        return new ClassicFormat(types, ignoredRefusals, message);
    }

    @Override
    public Framing framing() {
        return Framing.lengthPrefixed(LENGTH_BYTES, ByteOrder.LITTLE_ENDIAN);
    }

    @Override
    public boolean accepts(Class<?> type) {
        return names.containsKey(type);
    }

    @Override
    public byte[] encode(Object message) {
        String name = names.get(message.getClass());
        if (name == null) {
            throw new IllegalArgumentException(message.getClass().getName() + " was not given to ClassicFormat.of");
        }
        return frame(name, json.write(message));
    }

    @Override
    public @Nullable Object decode(byte[] frame) throws IOException {
        String name = nameOf(frame);
        if (name == null || LENGTH_BYTES + frame.length > MAX_FRAME_BYTES + 1) {
            throw new IOException("The bytes are not a classic frame");
        }
        Class<?> type = types.get(name);
        int start = LENGTH_BYTES + nameLength(frame);
        return type == null ? null : json.read(new String(frame, start, frame.length - start, UTF_8), type);
    }

    @Override
    public byte @Nullable [] answer(byte[] frame) {
        return "MsgPing".equals(nameOf(frame)) ? frame("MsgPong", new JsonObject()) : null;
    }

    @Override
    public byte @Nullable [] refusal(Object message, Refusal refusal) {
        String name = names.get(message.getClass());
        if (name == null || ignoredRefusals.contains(refusal.code())) {
            return null;
        }
        // Blank, since the request may hold a password.
        JsonObject body = json.blank(message);
        if (!body.has(RESULT)) {
            return null;
        }
        body.addProperty(RESULT, 1);
        return frame(name, body);
    }

    @Override
    public byte @Nullable [] farewell(CloseReason reason) {
        Object message = farewell.apply(reason);
        return message == null ? null : encode(message);
    }

    /** Four of the clients' pings. */
    @Override
    public Duration silence() {
        return Duration.ofMinutes(2);
    }

    private static @Nullable String nameOf(byte[] frame) {
        boolean whole = frame.length >= LENGTH_BYTES && nameLength(frame) <= frame.length - LENGTH_BYTES;
        return whole ? new String(frame, LENGTH_BYTES, nameLength(frame), UTF_8) : null;
    }

    private static int nameLength(byte[] frame) {
        return ByteBuffer.wrap(frame).order(ByteOrder.LITTLE_ENDIAN).getChar();
    }

    private static byte[] frame(String name, JsonObject body) {
        body.addProperty("protoName", name);
        byte[] nameBytes = name.getBytes(UTF_8);
        byte[] bodyBytes = body.toString().getBytes(UTF_8);
        // A client stops receiving for good if a read of its 1024-byte buffer ends 1 or 2 bytes short of a frame's end.
        int padded = (2 * LENGTH_BYTES + nameBytes.length + bodyBytes.length + 3) & ~3;
        if (padded > MAX_FRAME_BYTES) {
            throw new IllegalArgumentException(
                    "%s takes %d bytes, and a classic frame holds %d".formatted(name, padded, MAX_FRAME_BYTES));
        }
        byte[] content = new byte[padded - LENGTH_BYTES];
        Arrays.fill(content, (byte) ' ');
        ByteBuffer.wrap(content)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putChar((char) nameBytes.length)
                .put(nameBytes)
                .put(bodyBytes);
        return content;
    }
}
