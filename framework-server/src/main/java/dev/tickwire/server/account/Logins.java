package dev.tickwire.server.account;

import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Identity;
import dev.tickwire.core.session.Session;
import dev.tickwire.net.login.LoginRefusal;
import dev.tickwire.server.work.ServiceRefusal;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Takes a session from a proven identity to being that player's one live session, and back. */
final class Logins {
    private static final CloseReason REPLACED =
            new CloseReason(CloseReason.Code.REPLACED, "Your account logged in somewhere else");

    /** Set when the server starts. */
    volatile Presence presence = Presence.inMemory();

    private final List<Accounts.LoginHook> hooks;

    /** Attached to a session from its claim until it logs out or closes. */
    private record Claim(String playerId, Session session, CompletableFuture<Void> released)
            implements Presence.Holder {
        @Override
        public CompletableFuture<Void> evict() {
            session.close(REPLACED);
            return released;
        }
    }

    Logins(List<Accounts.LoginHook> hooks) {
        this.hooks = hooks;
    }

    CompletableFuture<Reply<Identity>> logIn(Session session, Supplier<CompletableFuture<Reply<Identity>>> proof) {
        if (session.identity() != null) {
            return Steps.refused(Refusal.of(LoginRefusal.ALREADY_LOGGED_IN, "You are logged in already"));
        }
        // So what the client sends behind its login finds it logged in, and its closing never overtakes its claim.
        return session.holdMessages(() -> Steps.then(proof.get(), player -> admit(session, player)));
    }

    private CompletableFuture<Reply<Identity>> admit(Session session, Identity player) {
        if (!session.isOpen()) {
            return Steps.refused(Steps.GONE);
        }
        Claim claim = new Claim(player.id(), session, new CompletableFuture<>());
        session.attach(Claim.class, claim);
        CompletableFuture<Reply<Identity>> admitted = presence.claim(player.id(), claim)
                .handleAsync(
                        (evicted, error) -> error == null
                                ? Reply.reply(player)
                                : Reply.refuse(
                                        ServiceRefusal.UNAVAILABLE, "Logins are not possible now; try again soon"),
                        session.executor());
        for (Accounts.LoginHook hook : hooks) {
            admitted = Steps.then(
                    admitted,
                    same -> hook.prepare(session, player)
                            .thenApplyAsync(prepared -> prepared.map(any -> player), session.executor()));
        }
        return admitted.whenComplete((reply, error) -> {
            if (error == null && reply.isOk()) {
                session.identify(player);
            } else {
                release(session);
            }
        });
    }

    void release(Session session) {
        Claim claim = session.attachment(Claim.class);
        if (claim != null) {
            session.attach(Claim.class, null);
            presence.release(claim.playerId, claim);
            claim.released.complete(null);
        }
    }
}
