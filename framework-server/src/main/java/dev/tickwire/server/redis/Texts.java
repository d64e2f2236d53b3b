package dev.tickwire.server.redis;

import com.google.gson.Gson;

/** Plain records as Redis keeps them. Equal records give equal text. */
final class Texts {
    private static final Gson GSON = new Gson();

    private Texts() {}

    static String of(Object value) {
        return GSON.toJson(value);
    }

    static <T> T read(String text, Class<T> type) {
        return GSON.fromJson(text, type);
    }
}
