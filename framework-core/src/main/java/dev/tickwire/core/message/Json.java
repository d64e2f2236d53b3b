package dev.tickwire.core.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.io.Writer;

/** A protocol's messages as strict JSON, with a limit on nesting. */
final class Json {
    private final Gson gson;
    private final int maxNesting;

    Json(Protocol protocol, int maxNesting) {
        this.maxNesting = maxNesting;
        this.gson = new GsonBuilder()
                .setStrictness(Strictness.STRICT)
                .enableComplexMapKeySerialization()
                .registerTypeAdapterFactory(new FittingNumbers())
                .registerTypeAdapterFactory(new JsonAdapters(protocol))
                .create();
    }

    <T> Codec<T> codec(Class<T> type) {
        return new Codec<>() {
            @Override
            public byte[] encode(T message) {
                return write(gson.getAdapter(type), message).getBytes(UTF_8);
            }

            @Override
            public T decode(byte[] bytes, int offset, int length) throws IOException {
                return read(type, new String(bytes, offset, length, UTF_8));
            }
        };
    }

    /** Throws unless the type has a JSON form. */
    void check(Class<?> type) {
        try {
            var unused = gson.getAdapter(type);
        } catch (JsonParseException e) {
            throw new IllegalArgumentException(
                    type.getName() + " has a field with no JSON form; change the field or give the type a Codec", e);
        }
    }

    <T> String write(Class<T> type, Object value) {
        return write(gson.getAdapter(type), type.cast(value));
    }

    private <T> String write(TypeAdapter<T> adapter, T value) {
        Text text = new Text();
        try {
            adapter.write(new ShallowWriter(text, value), value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.chars.toString();
    }

    <T> T read(Class<T> type, String text) throws IOException {
        TypeAdapter<T> adapter = gson.getAdapter(type);
        JsonReader reader = new JsonReader(new StringReader(text));
        reader.setStrictness(Strictness.STRICT);
        reader.setNestingLimit(maxNesting);
        try {
            T value = adapter.read(reader);
            if (value == null || reader.peek() != JsonToken.END_DOCUMENT) {
                throw new IOException("Expected one JSON value");
            }
            return value;
        } catch (RuntimeException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** A StringWriter takes a lock for each token, which is a quarter of the cost of writing. */
    private static final class Text extends Writer {
        final StringBuilder chars = new StringBuilder(128);

        @Override
        public void write(int character) {
            chars.append((char) character);
        }

        @Override
        public void write(String text, int offset, int length) {
            chars.append(text, offset, offset + length);
        }

        @Override
        public void write(char[] text, int offset, int length) {
            chars.append(text, offset, length);
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }

    /** Refuses at the sender what the receiver's nesting limit would refuse. */
    private final class ShallowWriter extends JsonWriter {
        private final Object root;
        private int depth;

        ShallowWriter(Writer out, Object root) {
            super(out);
            this.root = root;
            setStrictness(Strictness.STRICT);
            setSerializeNulls(false);
        }

        @Override
        public JsonWriter beginArray() throws IOException {
            descend();
            return super.beginArray();
        }

        @Override
        public JsonWriter beginObject() throws IOException {
            descend();
            return super.beginObject();
        }

        @Override
        public JsonWriter endArray() throws IOException {
            depth--;
            return super.endArray();
        }

        @Override
        public JsonWriter endObject() throws IOException {
            depth--;
            return super.endObject();
        }

        private void descend() {
            if (++depth > maxNesting) {
                throw new IllegalArgumentException(
                        root.getClass().getSimpleName() + " is nested deeper than the limit of " + maxNesting);
            }
        }
    }
}
