package dev.tickwire.core.session;

/**
 * Who is behind a session, as the server has established.
 *
 * @param id unique and lasting
 * @param name shown to other players
 */
public record Identity(String id, String name) {}
