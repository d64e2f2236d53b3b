package dev.tickwire.core.message;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import com.google.protobuf.Message;
import com.google.protobuf.util.JsonFormat;
import java.io.IOException;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The JSON of what Gson does not know: bytes, protobuf messages, sealed types and {@link AnyMessage}. */
final class JsonAdapters implements TypeAdapterFactory {
    private final Protocol protocol;

    JsonAdapters(Protocol protocol) {
        this.protocol = protocol;
    }

    @Override
    public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> token) {
        @SuppressWarnings("unchecked")
        Class<T> type = (Class<T>) token.getRawType();
        if (type == byte[].class) {
            return adapter(
                    (out, bytes) -> out.value(Base64.getEncoder().encodeToString((byte[]) bytes)),
                    in -> type.cast(Base64.getDecoder().decode(in.nextString())));
        }
        if (type == AnyMessage.class) {
            return adapter((out, any) -> writeMessage(gson, out, ((AnyMessage) any).message()), in -> {
                Object message = readTagged(gson, in, this::classNamed);
                return message == null ? null : type.cast(new AnyMessage(message));
            });
        }
        if (MessageClasses.isProtobuf(type)) {
            return protobuf(gson, type);
        }
        if (type.isSealed() && !Enum.class.isAssignableFrom(type)) {
            return sealed(gson, type);
        }
        Codec<T> own = type.isRecord() ? null : protocol.ownCodec(type);
        if (own == null) {
            return null;
        }
        TypeAdapter<byte[]> base64 = gson.getAdapter(byte[].class);
        return adapter((out, value) -> base64.write(out, own.encode(value)), in -> {
            byte[] bytes = base64.read(in);
            return own.decode(bytes, 0, bytes.length);
        });
    }

    private static <T> TypeAdapter<T> protobuf(Gson gson, Class<T> type) {
        Message prototype = MessageClasses.defaultInstance(type);
        JsonFormat.Printer printer =
                JsonFormat.printer().omittingInsignificantWhitespace().alwaysPrintFieldsWithNoPresence();
        JsonFormat.Parser parser = JsonFormat.parser().ignoringUnknownFields();
        return adapter((out, message) -> out.jsonValue(printer.print((Message) message)), in -> {
            Message.Builder builder = prototype.newBuilderForType();
            parser.merge(gson.getAdapter(JsonElement.class).read(in).toString(), builder);
            return type.cast(builder.build());
        });
    }

    private static <T> TypeAdapter<T> sealed(Gson gson, Class<T> type) {
        Map<String, Class<?>> cases = new HashMap<>();
        for (Class<?> permitted : MessageClasses.expand(type)) {
            Class<?> rival = cases.put(permitted.getSimpleName(), permitted);
            if (rival != null && rival != permitted) {
                throw new IllegalArgumentException(
                        rival.getName() + " and " + permitted.getName() + " share a simple name; rename one");
            }
        }
        return adapter(
                (out, value) -> {
                    Class<?> actual =
                            value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
                    writeTagged(gson, out, actual.getSimpleName(), actual, value);
                },
                in -> type.cast(readTagged(gson, in, cases::get)));
    }

    private @Nullable Class<?> classNamed(String name) {
        MessageType<?> type = protocol.find(name);
        return type == null ? null : type.javaType();
    }

    private void writeMessage(Gson gson, JsonWriter out, Object message) throws IOException {
        MessageType<?> type = protocol.typeOf(message);
        writeTagged(gson, out, type.name(), type.javaType(), message);
    }

    private static <T> void writeTagged(Gson gson, JsonWriter out, String name, Class<T> type, Object body)
            throws IOException {
        out.beginObject().name("type").value(name).name("body");
        gson.getAdapter(type).write(out, type.cast(body));
        out.endObject();
    }

    /** A type that a newer peer added reads as null, as a new enum constant does. */
    private static @Nullable Object readTagged(Gson gson, JsonReader in, Function<String, @Nullable Class<?>> classes)
            throws IOException {
        String name = null;
        Object value = null;
        JsonElement early = new JsonObject();
        in.beginObject();
        while (in.hasNext()) {
            String field = in.nextName();
            Class<?> type = name == null ? null : classes.apply(name);
            if (field.equals("type") && name == null) {
                name = in.nextString();
            } else if (!field.equals("body") || in.peek() == JsonToken.NULL) {
                in.skipValue();
            } else if (type != null) {
                value = gson.getAdapter(type).read(in);
            } else {
                early = gson.getAdapter(JsonElement.class).read(in);
            }
        }
        in.endObject();
        if (name == null) {
            throw new JsonParseException("Expected {\"type\": ..., \"body\": ...}");
        }
        Class<?> type = classes.apply(name);
        return value != null || type == null ? value : gson.getAdapter(type).fromJsonTree(early);
    }

    private static <T> TypeAdapter<T> adapter(Writing<T> writing, Reading<T> reading) {
        return new TypeAdapter<T>() {
            @Override
            public void write(JsonWriter out, T value) throws IOException {
                writing.write(out, value);
            }

            @Override
            public @Nullable T read(JsonReader in) throws IOException {
                return reading.read(in);
            }
        }.nullSafe();
    }

    private interface Writing<T> {
        void write(JsonWriter out, T value) throws IOException;
    }

    private interface Reading<T> {
        @Nullable
        T read(JsonReader in) throws IOException;
    }
}
