package dev.tickwire.core.message;

import java.util.concurrent.CompletionStage;

/** What a request handler returns: a {@link Reply} now, or one {@linkplain Reply#later later}. */
public sealed interface Answer<R> permits Reply, Answer.Later {
    /** A reply that is sent when the stage completes. */
    record Later<R>(CompletionStage<Reply<R>> reply) implements Answer<R> {}
}
