package dev.tickwire.examples.tank.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Reads the JSON files that hold the game's numbers. */
final class Resources {
    private Resources() {}

    /** Null if there is no such file. */
    static <T> @Nullable T read(String name, Class<T> type) {
        try (InputStream file = Resources.class.getResourceAsStream(name)) {
            return file == null ? null : new Gson().fromJson(new InputStreamReader(file, UTF_8), type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
