package dev.tickwire.net.login;

/**
 * Marks a message that holds a password or the like. Neither a client nor a server with accounts lets one cross an
 * unencrypted link between machines, unless it was built with {@code allowPlaintextPasswords()}.
 */
public interface Secret {}
