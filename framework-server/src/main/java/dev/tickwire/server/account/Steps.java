package dev.tickwire.server.account;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Chains steps of which any may refuse. */
final class Steps {
    static final Refusal GONE = Refusal.of(Refusal.Code.SESSION_LOST, "The session is closed");

    private Steps() {}

    static <R> CompletableFuture<Reply<R>> refused(Refusal refusal) {
        return completedFuture(Reply.refuse(refusal));
    }

    static <T, R> CompletableFuture<Reply<R>> then(
            CompletableFuture<Reply<T>> first, Function<T, CompletableFuture<Reply<R>>> next) {
        return first.thenCompose(reply -> reply.isOk() ? next.apply(reply.value()) : refused(reply.refusal()));
    }
}
