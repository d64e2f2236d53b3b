package dev.tickwire.core.message;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a user said about a type. Without a codec it is protobuf or JSON. */
record Declaration<T>(
        Class<T> javaType,
        String name,
        @Nullable Codec<T> codec,
        Delivery delivery,
        @Nullable Function<? super T, ?> key) {

    static <T> Declaration<T> of(Class<T> javaType) {
        return new Declaration<>(javaType, javaType.getSimpleName(), null, Delivery.RELIABLE, null);
    }

    Declaration<T> named(String name) {
        return new Declaration<>(javaType, name, codec, delivery, key);
    }

    Declaration<T> encodedBy(Codec<T> codec) {
        return new Declaration<>(javaType, name, codec, delivery, key);
    }

    Declaration<T> delivered(Delivery delivery, @Nullable Function<? super T, ?> key) {
        return new Declaration<>(javaType, name, codec, delivery, key);
    }
}
