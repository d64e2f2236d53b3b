package dev.tickwire.net.wire.internal;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.reflect.TypeToken;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts Unity's defaults in a record's JSON, in place of what is missing or null. */
final class ClassicDefaults {

    /** Where the defaults of a type that contains itself end. */
    static final int MAX_DEPTH = 7;

    /** What reflection says of a type, kept since asking is slow. A record has fields, and a list has items. */
    private record Shape(
            Class<?> raw,
            @Nullable List<Field> fields,
            @Nullable Type items) {}

    private record Field(String name, Type type) {}

    private final Map<Type, Shape> shapes = new ConcurrentHashMap<>();

    JsonObject complete(@Nullable JsonElement found, Class<?> type) {
        return complete(found, type, 0).getAsJsonObject();
    }

    private JsonElement complete(@Nullable JsonElement found, Type type, int depth) {
        Shape shape = shapes.computeIfAbsent(type, ClassicDefaults::shapeOf);
        JsonElement given = found instanceof JsonNull ? null : found;
        Type items = shape.items;
        if (shape.fields != null && (given != null || depth < MAX_DEPTH)) {
            JsonObject object = given == null ? new JsonObject() : given.getAsJsonObject();
            for (Field field : shape.fields) {
                object.add(field.name, complete(object.get(field.name), field.type, depth + 1));
            }
            return object;
        } else if (items != null) {
            JsonArray array = given == null ? new JsonArray() : given.getAsJsonArray();
            array.asList().replaceAll(item -> complete(item, items, depth + 1));
            return array;
        }
        return given != null ? given : zeroOf(shape.raw);
    }

    private static Shape shapeOf(Type type) {
        Class<?> raw = TypeToken.get(type).getRawType();
        if (raw.isRecord()) {
            List<Field> fields = Stream.of(raw.getRecordComponents())
                    .map(field -> new Field(field.getName(), field.getGenericType()))
                    .toList();
            return new Shape(raw, fields, null);
        } else if (raw.isArray() || Collection.class.isAssignableFrom(raw)) {
            Type items = type instanceof ParameterizedType generic
                    ? generic.getActualTypeArguments()[0]
                    : Objects.requireNonNullElse(raw.getComponentType(), Object.class);
            return new Shape(raw, null, items);
        }
        return new Shape(raw, null, null);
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
}
