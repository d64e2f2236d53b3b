package dev.tickwire.core.message;

/** Marks a message that is answered with an {@code R}. Adding a request to a protocol adds its reply type too. */
public interface Request<R> {}
