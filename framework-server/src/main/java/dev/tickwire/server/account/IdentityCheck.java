package dev.tickwire.server.account;

import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.Identity;

/** A game's own way to tell who a player is, such as asking a platform about its ticket. */
@FunctionalInterface
public interface IdentityCheck {
    /** Runs on a pool, so it may block. An id has at most 255 bytes, and must be the same at each login. */
    Reply<Identity> check(String token) throws Exception;
}
