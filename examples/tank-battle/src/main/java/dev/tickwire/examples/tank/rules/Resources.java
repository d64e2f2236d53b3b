package dev.tickwire.examples.tank.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import org.jspecify.annotations.Nullable;

/** Reads the JSON files that hold the game's numbers. */
final class Resources {
    private Resources() {}

    /** Null if there is no such file. */
    static <T> @Nullable T read(String name, Class<T> type) {
        InputStream file = Resources.class.getResourceAsStream(name);
        return file == null ? null : read(name, file, type);
    }

    static <T> T read(String name, InputStream file, Class<T> type) {
        try (JsonReader in = new KnownKeys(file)) {
            return new Gson().getAdapter(type).read(in);
        } catch (IOException | RuntimeException e) {
            // Gson wraps a record's own objection.
            Throwable fault =
                    e.getCause() instanceof IllegalArgumentException own && !(e instanceof IOException) ? own : e;
            String cause = e instanceof CharacterCodingException ? "save it as UTF-8" : fault.getMessage();
            throw new IllegalArgumentException("Cannot read " + name + ": " + cause, e);
        }
    }

    /** Gson skips the value of a key that it does not know, so a misspelt number would be 0. */
    private static final class KnownKeys extends JsonReader {
        KnownKeys(InputStream file) {
            super(new InputStreamReader(file, UTF_8.newDecoder()));
            setStrictness(Strictness.LENIENT);
        }

        @Override
        public void skipValue() throws IOException {
            throw fault("unknown key", null);
        }

        @Override
        public double nextDouble() throws IOException {
            try {
                return super.nextDouble();
            } catch (NumberFormatException e) {
                throw fault("expected a number", e);
            }
        }

        @Override
        public int nextInt() throws IOException {
            try {
                return super.nextInt();
            } catch (NumberFormatException e) {
                throw fault("expected a whole number", e);
            }
        }

        private IOException fault(String what, @Nullable Exception cause) {
            return new IOException(what + toString().replace("KnownKeys", ""), cause);
        }
    }
}
