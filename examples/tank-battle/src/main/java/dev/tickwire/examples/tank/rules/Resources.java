package dev.tickwire.examples.tank.rules;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.util.Objects;

/** Reads the JSON files that hold the game's numbers. A mistake in one is named, with its line. */
public final class Resources {
    private Resources() {}

    static InputStream open(String name) {
        return Objects.requireNonNull(Resources.class.getResourceAsStream(name), "There is no file " + name);
    }

    /** Closes the file. {@code type} is a record. */
    public static <T> T read(String name, InputStream file, Class<T> type) {
        try (RecordReader in = new RecordReader(file)) {
            return in.readAll(type);
        } catch (IOException e) {
            // Gson adds a line with a link for programmers.
            String cause = e instanceof CharacterCodingException
                    ? "save it as UTF-8"
                    : String.valueOf(e.getMessage()).replaceFirst("\n.*", "");
            throw new IllegalArgumentException("Cannot read " + name + ": " + cause, e);
        }
    }

    static void requirePositive(String name, double value) {
        if (!(value > 0)) {
            throw new IllegalArgumentException(name + " must be above 0");
        }
    }
}
