package dev.tickwire.core.message;

import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The outcome of a request: a value, or a {@link Refusal}. */
public final class Reply<R> implements Answer<R> {
    private final @Nullable R value;
    private final @Nullable Refusal refusal;

    private Reply(@Nullable R value, @Nullable Refusal refusal) {
        this.value = value;
        this.refusal = refusal;
    }

    public static <R> Reply<R> reply(R value) {
        return new Reply<>(Objects.requireNonNull(value, "A reply needs a value; use done() for none"), null);
    }

    public static Reply<Done> done() {
        return reply(new Done());
    }

    public static <R> Reply<R> refuse(String reason) {
        return refuse(Refusal.Code.REFUSED, reason);
    }

    /** Refuses with a code that the client can test with {@link #isRefused(Enum)}. */
    public static <R> Reply<R> refuse(Enum<?> code, String reason) {
        return refuse(Refusal.of(code, reason));
    }

    public static <R> Reply<R> refuse(Refusal refusal) {
        return new Reply<>(null, refusal);
    }

    /** Answers when the stage completes, on any thread. If it completes exceptionally, the request fails. */
    public static <R> Answer<R> later(CompletionStage<Reply<R>> reply) {
        return new Answer.Later<>(reply);
    }

    public boolean isOk() {
        return refusal == null;
    }

    public boolean isRefused(Enum<?> code) {
        return refusal != null && refusal.is(code);
    }

    /** Returns the value, or throws with the refusal's reason if there is none. */
    public R value() {
        if (value == null) {
            throw new IllegalStateException("No value, check isOk() first: " + refusal);
        }
        return value;
    }

    /** Returns the refusal, or throws if the request succeeded. */
    public Refusal refusal() {
        if (refusal == null) {
            throw new IllegalStateException("No refusal, check isOk() first: the request succeeded");
        }
        return refusal;
    }

    public <T> Reply<T> map(Function<? super R, ? extends T> mapper) {
        return refusal == null ? reply(mapper.apply(value())) : refuse(refusal);
    }

    public Reply<R> ifOk(Consumer<? super R> action) {
        if (value != null) {
            action.accept(value);
        }
        return this;
    }

    public Reply<R> ifRefused(Consumer<Refusal> action) {
        if (refusal != null) {
            action.accept(refusal);
        }
        return this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Reply<?> that
                && Objects.equals(value, that.value)
                && Objects.equals(refusal, that.refusal);
    }

    @Override
    public int hashCode() {
        return Objects.hash(value, refusal);
    }

    @Override
    public String toString() {
        return String.valueOf(isOk() ? value : refusal);
    }
}
