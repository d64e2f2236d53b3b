package dev.tickwire.net.wire.internal;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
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
import java.lang.reflect.Type;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Records and protobuf messages as Unity's JsonUtility has them: every field present, no null, enums as numbers. */
public final class ClassicJson {
    private static final JsonDeserializer<Float> FLOATS = (number, type, context) -> finite(number.getAsFloat());
    private static final JsonDeserializer<Double> DOUBLES = (number, type, context) -> finite(number.getAsDouble());

    private final ClassicDefaults defaults = new ClassicDefaults();
    private final JsonFormat.Parser protobufParser = JsonFormat.parser().ignoringUnknownFields();
    private final Gson gson = new GsonBuilder()
            .registerTypeHierarchyAdapter(Enum.class, (JsonSerializer<Enum<?>>) (value, type, context) -> number(value))
            .registerTypeHierarchyAdapter(
                    Enum.class, (JsonDeserializer<Object>) (number, type, context) -> constant(type, number))
            .registerTypeAdapter(float.class, FLOATS)
            .registerTypeAdapter(Float.class, FLOATS)
            .registerTypeAdapter(double.class, DOUBLES)
            .registerTypeAdapter(Double.class, DOUBLES)
            .create();

    /** Throws {@link IllegalArgumentException} for NaN and infinity, which JSON cannot hold. */
    public JsonObject write(Object message) {
        return message instanceof Message protobuf
                ? fields(protobuf, 0)
                : defaults.complete(gson.toJsonTree(message), message.getClass());
    }

    /** A message of the same type, with every field at its default. */
    public JsonObject blank(Object message) {
        return message instanceof Message protobuf
                ? fields(protobuf.getDefaultInstanceForType(), 0)
                : defaults.complete(null, message.getClass());
    }

    /** Returns null for a message with NaN or infinity in it, which a client's physics may produce in good faith. */
    @SuppressWarnings("UnusedException")
    public @Nullable Object read(String text, Class<?> type) throws IOException {
        try {
            JsonObject body = JsonParser.parseString(text).getAsJsonObject();
            if (!Message.class.isAssignableFrom(type)) {
                return gson.fromJson(defaults.complete(body, type), type);
            }
            Message.Builder builder =
                    (Message.Builder) type.getMethod("newBuilder").invoke(null);
            protobufParser.merge(body.toString(), builder);
            return finiteOrNull(builder.build());
        } catch (ArithmeticException notFinite) {
            return null;
        } catch (IOException | ReflectiveOperationException | RuntimeException e) {
            // Without the cause: parsers quote what they reject, and that may be a password.
            throw new IOException("The body of " + type.getSimpleName() + " is not JSON that fits its fields");
        }
    }

    private static @Nullable Message finiteOrNull(Message message) {
        try {
            fields(message, 0);
            return message;
        } catch (IllegalArgumentException notFinite) {
            return null;
        }
    }

    private static <N extends Number> N finite(N number) {
        if (!Double.isFinite(number.doubleValue())) {
            throw new ArithmeticException();
        }
        return number;
    }

    private static JsonObject fields(Message message, int depth) {
        JsonObject object = new JsonObject();
        for (FieldDescriptor field : message.getDescriptorForType().getFields()) {
            if (depth < ClassicDefaults.MAX_DEPTH || !field.hasPresence() || message.hasField(field)) {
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

    @SuppressWarnings("EnumOrdinal")
    private static JsonElement number(Enum<?> constant) {
        return new JsonPrimitive(constant.ordinal());
    }

    private static Object constant(Type type, JsonElement number) {
        return TypeToken.get(type).getRawType().getEnumConstants()[number.getAsInt()];
    }
}
