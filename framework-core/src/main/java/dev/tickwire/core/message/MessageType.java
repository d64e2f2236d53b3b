package dev.tickwire.core.message;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One type of message, as a {@link Protocol} knows it. */
public final class MessageType<T> {
    private final Declaration<T> declaration;
    private final int index;
    private final Codec<T> codec;
    private final @Nullable Class<?> replyType;

    MessageType(Declaration<T> declaration, int index, Codec<T> codec) {
        this.declaration = declaration;
        this.index = index;
        this.codec = codec;
        this.replyType = MessageClasses.replyTo(declaration.javaType());
    }

    /** The name by which peers recognise the type. */
    public String name() {
        return declaration.name();
    }

    public Class<T> javaType() {
        return declaration.javaType();
    }

    public Delivery delivery() {
        return declaration.delivery();
    }

    /** The type's place in {@link Protocol#types()}. */
    public int index() {
        return index;
    }

    public Codec<T> codec() {
        return codec;
    }

    /** The {@code R} of a {@link Request}; null for any other type. */
    public @Nullable Class<?> replyType() {
        return replyType;
    }

    /** Equal for two messages of which the newer replaces the older; null unless delivery is {@code LATEST}. */
    public @Nullable Object keyOf(Object message) {
        Function<? super T, ?> key = declaration.key();
        return key == null ? null : new Key(index, key.apply(javaType().cast(message)));
    }

    byte[] encode(Object message) {
        return codec.encode(javaType().cast(message));
    }

    Declaration<T> declaration() {
        return declaration;
    }

    @Override
    public String toString() {
        return name();
    }

    private record Key(int type, @Nullable Object value) {}
}
