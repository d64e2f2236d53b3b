package dev.tickwire.examples.tank.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.Strictness;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.lang.reflect.RecordComponent;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads records with Gson, which by itself skips a misspelt key and makes 0 or null of a missing one. Here each
 * component needs exactly one value, unless it is {@link Nullable}.
 */
final class RecordReader extends JsonReader implements TypeAdapterFactory {
    /** For each record that is being read, innermost first, the components that have not come yet. */
    private final Deque<List<RecordComponent>> awaited = new ArrayDeque<>();

    RecordReader(InputStream file) {
        super(new InputStreamReader(file, UTF_8.newDecoder()));
        setStrictness(Strictness.LENIENT);
    }

    <T> T readAll(Class<T> type) throws IOException {
        T value = new GsonBuilder()
                .registerTypeAdapterFactory(this)
                .create()
                .getAdapter(type)
                .read(this);
        if (peek() != JsonToken.END_DOCUMENT) {
            throw new IOException("more text after the end" + place());
        }
        return value;
    }

    @Override
    public <T> TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
        TypeAdapter<T> plain = gson.getDelegateAdapter(this, type);
        return new TypeAdapter<>() {
            @Override
            public T read(JsonReader in) throws IOException {
                return readValue(plain, type.getRawType());
            }

            @Override
            public void write(JsonWriter out, T value) throws IOException {
                plain.write(out, value);
            }
        };
    }

    private <T> T readValue(TypeAdapter<T> plain, Class<?> type) throws IOException {
        // Peeking skips to the value's own line.
        var unused = peek();
        String place = place();
        if (type.isRecord()) {
            awaited.push(new ArrayList<>(List.of(type.getRecordComponents())));
        }
        try {
            T value = plain.read(this);
            if (value == null || (value instanceof Double number && !Double.isFinite(number))) {
                throw new IOException("expected " + describe(type) + place);
            }
            return value;
        } catch (RuntimeException e) {
            // Gson wraps a record's own objection.
            String fault = type.isRecord() && e.getCause() instanceof IllegalArgumentException own
                    ? own.getMessage()
                    : "expected " + describe(type);
            throw new IOException(fault + place, e);
        }
    }

    @Override
    public String nextName() throws IOException {
        String name = super.nextName();
        if (!awaited.element().removeIf(component -> component.getName().equals(name))) {
            throw new IOException("unknown or repeated key" + place());
        }
        return name;
    }

    @Override
    public void endObject() throws IOException {
        for (RecordComponent component : awaited.pop()) {
            if (!component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                throw new IOException(component.getName() + " is missing" + place());
            }
        }
        super.endObject();
    }

    private static String describe(Class<?> type) {
        if (type.isEnum()) {
            return "one of " + Arrays.toString(type.getEnumConstants());
        }
        return switch (type.getSimpleName()) {
            case "int" -> "a whole number";
            case "double", "Double" -> "a number";
            case "String" -> "a text";
            case "List" -> "a list in [ ]";
            default -> "an object in { }";
        };
    }

    /** As in " at line 3 column 9". Only {@link #toString} tells. */
    private String place() {
        String all = toString();
        return all.substring(all.indexOf(" at line"), all.indexOf(" path"));
    }
}
