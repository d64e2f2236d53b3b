package dev.tickwire.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/**
 * The secret with which a client resumes, as {@code sessionId.secret}. Each handshake gives a successor, and the old
 * one works until the client shows that it got the new: the answer may have been lost.
 */
final class ResumeToken {
    private static final SecureRandom RANDOM = new SecureRandom();

    private @Nullable String confirmed;
    private @Nullable String offered;
    private long newestAttempt;

    static long sessionOf(String token) {
        try {
            return Long.parseLong(token.substring(0, Math.max(0, token.indexOf('.'))));
        } catch (NumberFormatException e) {
            return -1;
        }
    }

    synchronized boolean matches(String token) {
        return same(confirmed, token) || same(offered, token);
    }

    /** Accepts an attempt that is newer than all before it, and returns the token to answer with; or else null. */
    synchronized @Nullable String accept(long sessionId, String presented, long attempt) {
        if (attempt <= newestAttempt) {
            return null;
        }
        newestAttempt = attempt;
        if (same(offered, presented)) {
            confirm();
        }
        return offer(sessionId);
    }

    /** The token that the client has yet to confirm. */
    synchronized String offer(long sessionId) {
        if (offered == null) {
            byte[] secret = new byte[16];
            RANDOM.nextBytes(secret);
            offered = sessionId + "." + Base64.getUrlEncoder().withoutPadding().encodeToString(secret);
        }
        return offered;
    }

    synchronized boolean isNewest(long attempt) {
        return attempt == newestAttempt;
    }

    synchronized void confirm() {
        if (offered != null) {
            confirmed = offered;
            offered = null;
        }
    }

    private static boolean same(@Nullable String secret, String guess) {
        return secret != null && MessageDigest.isEqual(secret.getBytes(UTF_8), guess.getBytes(UTF_8));
    }
}
