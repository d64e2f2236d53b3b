package dev.tickwire.core.session;

import dev.tickwire.core.message.Answer;

/** Answers a request. {@code S} is the sender. If it throws, that one request fails. */
@FunctionalInterface
public interface RequestHandler<S, Q, R> {
    Answer<R> handle(S sender, Q request);
}
