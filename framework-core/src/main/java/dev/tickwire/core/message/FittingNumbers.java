package dev.tickwire.core.message;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Refuses numbers that do not fit their field. Gson makes an infinite float of 1e99, which cannot be sent on. It also makes
 * the int 1 of 1.5 or 2^32 + 1, though only when it reads a tree, as for a body that comes before its type.
 */
final class FittingNumbers implements TypeAdapterFactory {
    private static final Set<Class<?>> WHOLE =
            Set.of(byte.class, Byte.class, short.class, Short.class, int.class, Integer.class, long.class, Long.class);

    @Override
    public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
        boolean whole = WHOLE.contains(type.getRawType());
        if (!whole && type.getRawType() != float.class && type.getRawType() != Float.class) {
            return null;
        }
        TypeAdapter<T> plain = gson.getDelegateAdapter(this, type);
        TypeAdapter<JsonElement> tree = gson.getAdapter(JsonElement.class);
        return new TypeAdapter<>() {
            @Override
            public void write(JsonWriter out, T value) throws IOException {
                plain.write(out, value);
            }

            @Override
            public T read(JsonReader in) throws IOException {
                if (!whole || in.getClass() == JsonReader.class || in.peek() != JsonToken.NUMBER) {
                    T value = plain.read(in);
                    if (value instanceof Float real && real.isInfinite()) {
                        throw misfit(in);
                    }
                    return value;
                }
                JsonElement number = tree.read(in);
                T value = plain.fromJsonTree(number);
                if (((Number) value).doubleValue() != number.getAsDouble()) {
                    throw misfit(in);
                }
                return value;
            }
        };
    }

    private static JsonParseException misfit(JsonReader in) {
        return new JsonParseException("The number at " + in.getPreviousPath() + " does not fit its field");
    }
}
