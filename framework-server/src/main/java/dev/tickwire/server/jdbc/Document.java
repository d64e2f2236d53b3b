package dev.tickwire.server.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickwire.core.message.Protocol;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** A kind of data that each player has one of, such as a profile or an inventory. It is stored as JSON. */
public final class Document<T> {
    private static final int MAX_BYTES = 1 << 20;

    final String name;
    private final Class<T> type;
    private final T initial;
    private final Protocol json;

    private Document(String name, Class<T> type, T initial) {
        this.name = Transaction.key(name);
        this.type = type;
        this.initial = initial;
        this.json = Protocol.builder().add(type).build();
    }

    /**
     * Declares a kind of document.
     *
     * @param name what it is stored under, for good
     * @param type a record or a protobuf message. A field that is added later reads as zero or null in older data
     * @param initial what a new player has
     */
    public static <T> Document<T> of(String name, Class<T> type, T initial) {
        return new Document<>(name, type, initial);
    }

    String write(T value) {
        String body = json.toJson(value);
        int bytes = body.getBytes(UTF_8).length;
        if (bytes > MAX_BYTES) {
            throw new IllegalArgumentException(
                    "The document %s takes %d bytes, over the limit of %d".formatted(name, bytes, MAX_BYTES));
        }
        return body;
    }

    T read(@Nullable String body) {
        try {
            return body == null ? initial : json.fromJson(body, type);
        } catch (IOException e) {
            throw new UncheckedIOException("A stored " + name + " does not fit " + type.getName(), e);
        }
    }
}
