package dev.tickwire.net;

import dev.tickwire.core.message.Encoded;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Link;
import dev.tickwire.net.login.LoginRefusal;
import dev.tickwire.net.login.Secret;

/**
 * Keeps one client session's secrets off links that others can read. A secret may be queued before there is a link, and
 * is sent again on the next one, so links are checked as well as messages: whichever comes second is refused.
 */
final class PasswordGuard {
    static final Refusal REFUSAL = Refusal.of(
            LoginRefusal.NOT_PRIVATE,
            "A password is not sent over an unencrypted connection; use a tls://, wss:// or quic:// address");
    static final CloseReason UNFIT_LINK = new CloseReason(CloseReason.Code.UNTRUSTED, REFUSAL.reason());

    private final boolean off;
    private boolean exposed;
    /** Never cleared: the resume token of a session that has logged in is as good as its password. */
    private boolean carriesSecret;

    PasswordGuard(boolean off) {
        this.off = off;
    }

    /** For the same client's session with another server. */
    synchronized PasswordGuard copy() {
        PasswordGuard copy = new PasswordGuard(off);
        copy.carriesSecret = carriesSecret;
        return copy;
    }

    boolean maySend(Encoded message) {
        return off || !(message.message() instanceof Secret) || takeSecret();
    }

    private synchronized boolean takeSecret() {
        carriesSecret |= !exposed;
        return !exposed;
    }

    synchronized boolean mayUse(Link link) {
        boolean isPrivate = link.isEncrypted() || link.remoteHost().isLoopbackAddress();
        if (carriesSecret && !isPrivate) {
            return false;
        }
        exposed = !isPrivate;
        return true;
    }
}
