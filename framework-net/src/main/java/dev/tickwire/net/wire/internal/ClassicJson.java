package dev.tickwire.net.wire.internal;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import com.google.gson.reflect.TypeToken;
import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import com.google.protobuf.util.JsonFormat;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Records and protobuf messages as Unity's JsonUtility has them: every field present, no null, enums as numbers. */
public final class ClassicJson {
    /** Where the defaults of a type that contains itself end. */
    private static final int MAX_DEPTH = 7;

    private final JsonFormat.Parser protobufParser = JsonFormat.parser().ignoringUnknownFields();
    private final Gson gson = new GsonBuilder()
            .registerTypeHierarchyAdapter(Enum.class, (JsonSerializer<Enum<?>>) (value, type, context) -> number(value))
            .registerTypeHierarchyAdapter(
                    Enum.class, (JsonDeserializer<Object>) (number, type, context) -> constant(type, number))
            .create();

    /** Throws {@link IllegalArgumentException} for NaN and infinity, which JSON cannot hold. */
    public JsonObject write(Object message) {
        return message instanceof Message protobuf
                ? fields(protobuf, 0)
                : complete(gson.toJsonTree(message), message.getClass(), 0).getAsJsonObject();
    }

    /** A message of the same type, with every field at its default. */
    public JsonObject blank(Object message) {
        return message instanceof Message protobuf
                ? fields(protobuf.getDefaultInstanceForType(), 0)
                : complete(null, message.getClass(), 0).getAsJsonObject();
    }

    /** Returns null for a message with NaN or infinity in it, which a client's physics may produce in good faith. */
    @SuppressWarnings("UnusedException")
    public @Nullable Object read(String text, Class<?> type) throws IOException {
        try {
            JsonObject body = JsonParser.parseString(text).getAsJsonObject();
            if (!Message.class.isAssignableFrom(type)) {
                return finiteOrNull(gson.fromJson(complete(body, type, 0), type));
            }
            Message.Builder builder =
                    (Message.Builder) type.getMethod("newBuilder").invoke(null);
            protobufParser.merge(body.toString(), builder);
            return finiteOrNull(builder.build());
        } catch (IOException | ReflectiveOperationException | RuntimeException e) {
            // Without the cause: parsers quote what they reject, and that may be a password.
            throw new IOException("The body of " + type.getSimpleName() + " is not JSON that fits its fields");
        }
    }

    private @Nullable Object finiteOrNull(Object message) {
        try {
            write(message);
            return message;
        } catch (IllegalArgumentException notFinite) {
            return null;
        }
    }

    private static JsonObject fields(Message message, int depth) {
        JsonObject object = new JsonObject();
        for (FieldDescriptor field : message.getDescriptorForType().getFields()) {
            if (depth < MAX_DEPTH || !field.hasPresence() || message.hasField(field)) {
                object.add(field.getJsonName(), value(message.getField(field), depth));
            }
        }
        return object;
    }

    private static JsonElement value(Object value, int depth) {
        if (value instanceof List<?> list) {
            JsonArray array = new JsonArray();
            list.forEach(item -> array.add(value(item, depth)));
            return array;
        } else if (value instanceof Message nested) {
            return fields(nested, depth + 1);
        } else if (value instanceof EnumValueDescriptor constant) {
            return new JsonPrimitive(constant.getNumber());
        } else if (value instanceof Number number) {
            if (!Double.isFinite(number.doubleValue())) {
                throw new IllegalArgumentException(number + " has no JSON form");
            }
            return new JsonPrimitive(number);
        } else if (value instanceof ByteString bytes) {
            return new JsonPrimitive(Base64.getEncoder().encodeToString(bytes.toByteArray()));
        }
        return value instanceof Boolean flag ? new JsonPrimitive(flag) : new JsonPrimitive(value.toString());
    }

    /** Puts defaults in place of what is missing or null. */
    private static JsonElement complete(@Nullable JsonElement found, Type type, int depth) {
        Class<?> raw = TypeToken.get(type).getRawType();
        JsonElement given = found instanceof JsonNull ? null : found;
        if (raw.isRecord() && (given != null || depth < MAX_DEPTH)) {
            JsonObject object = given == null ? new JsonObject() : given.getAsJsonObject();
            for (RecordComponent field : raw.getRecordComponents()) {
                object.add(field.getName(), complete(object.get(field.getName()), field.getGenericType(), depth + 1));
            }
            return object;
        } else if (raw.isArray() || Collection.class.isAssignableFrom(raw)) {
            Type itemType = type instanceof ParameterizedType generic
                    ? generic.getActualTypeArguments()[0]
                    : Objects.requireNonNullElse(raw.getComponentType(), Object.class);
            JsonArray array = given == null ? new JsonArray() : given.getAsJsonArray();
            array.asList().replaceAll(item -> complete(item, itemType, depth + 1));
            return array;
        }
        return given != null ? given : zeroOf(raw);
    }

    private static JsonElement zeroOf(Class<?> type) {
        if (type == String.class) {
            return new JsonPrimitive("");
        } else if (type == boolean.class || type == Boolean.class) {
            return new JsonPrimitive(false);
        }
        boolean numeric = type.isPrimitive() || type.isEnum() || Number.class.isAssignableFrom(type);
        return numeric ? new JsonPrimitive(0) : new JsonObject();
    }

    @SuppressWarnings("EnumOrdinal")
    private static JsonElement number(Enum<?> constant) {
        return new JsonPrimitive(constant.ordinal());
    }

    private static Object constant(Type type, JsonElement number) {
        return TypeToken.get(type).getRawType().getEnumConstants()[number.getAsInt()];
    }
}
