package dev.tickwire.server.account;

import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.Identity;
import dev.tickwire.core.session.Session;
import dev.tickwire.net.login.LoginRefusal;
import dev.tickwire.server.jdbc.Database;
import dev.tickwire.server.jdbc.Transaction;
import dev.tickwire.server.work.BlockingPool;
import dev.tickwire.server.work.ServiceRefusal;
import java.net.InetAddress;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;
import org.jspecify.annotations.Nullable;

/** The accounts in the database: makes them, and checks passwords against them. */
final class PasswordAccounts {
    static final int MAX_PASSWORD_CHARS = 1024;
    private static final Refusal WRONG = Refusal.of(LoginRefusal.WRONG_CREDENTIALS, "The name or password is wrong");
    private static final Refusal TAKEN = Refusal.of(LoginRefusal.NAME_TAKEN, "That name is taken");

    private final Database database;
    private final BlockingPool hashing;
    private final int minPasswordLength;
    private final Throttle throttle;
    private final PasswordHasher hasher;

    private record Account(Identity identity, String passwordHash) {}

    PasswordAccounts(
            Database database, BlockingPool hashing, PasswordHasher hasher, Throttle throttle, int minPasswordLength) {
        this.database = database;
        this.hashing = hashing;
        this.hasher = hasher;
        this.throttle = throttle;
        this.minPasswordLength = minPasswordLength;
    }

    CompletableFuture<Reply<Done>> register(Session session, @Nullable String typedName, @Nullable String password) {
        String name = Names.tidy(typedName);
        if (name == null) {
            return Steps.refused(Names.INVALID);
        } else if (password == null || !hasLength(password, minPasswordLength)) {
            return Steps.refused(Refusal.of(
                    LoginRefusal.INVALID_PASSWORD,
                    "A password has " + minPasswordLength + " to " + MAX_PASSWORD_CHARS + " characters"));
        }
        // A name that is taken counts too, since it costs the same hash.
        Refusal wait = throttle.register(session.remoteHost());
        if (wait != null) {
            return Steps.refused(wait);
        }
        return Steps.then(
                hash(session, () -> Reply.reply(hasher.hash(password))),
                hash -> database.write(session, tx -> insert(tx, name, hash)));
    }

    private static boolean hasLength(String password, int least) {
        int characters = password.codePointCount(0, password.length());
        return characters >= least && characters <= MAX_PASSWORD_CHARS;
    }

    private static Reply<Done> insert(Transaction tx, String name, String hash) {
        try {
            tx.sql()
                    .execute(
                            "INSERT INTO tw_accounts (id, name, name_key, password_hash) VALUES (?, ?, ?, ?)",
                            UUID.randomUUID().toString(),
                            name,
                            Names.key(name),
                            hash);
            return Reply.done();
        } catch (UnableToExecuteStatementException e) {
            // Asking first would leave a gap for a rival, so the unique index decides.
            if (find(tx, Names.key(name)).isEmpty()) {
                throw e;
            }
            return Reply.refuse(TAKEN);
        }
    }

    CompletableFuture<Reply<Identity>> verify(Session session, @Nullable String typedName, @Nullable String password) {
        String name = Names.tidy(typedName);
        if (name == null || password == null || !hasLength(password, 0)) {
            return Steps.refused(WRONG);
        }
        String key = Names.key(name);
        InetAddress host = session.remoteHost();
        Refusal wait = throttle.checkLogin(key, host);
        if (wait != null) {
            return Steps.refused(wait);
        }
        return Steps.then(
                database.read(session, tx -> Reply.reply(find(tx, key))),
                account -> hash(session, () -> compare(account.orElse(null), password, key, host)));
    }

    private Reply<Identity> compare(@Nullable Account account, String password, String key, InetAddress host) {
        // Again, since guesses that were sent together all passed the first check.
        Refusal wait = throttle.checkLogin(key, host);
        if (wait != null) {
            return Reply.refuse(wait);
        } else if (account == null) {
            // So that an unknown name takes as long as a wrong password.
            hasher.hash(password);
        } else if (hasher.matches(password, account.passwordHash)) {
            return Reply.reply(account.identity);
        }
        throttle.loginFailed(key, host);
        return Reply.refuse(WRONG);
    }

    private <R> CompletableFuture<Reply<R>> hash(Session session, Supplier<Reply<R>> work) {
        InetAddress host = session.remoteHost();
        if (!throttle.beginHash(host)) {
            return Steps.refused(
                    Refusal.of(ServiceRefusal.BUSY, "Too many logins from your address; try again in a moment"));
        }
        return hashing.<R>submit(session.executor(), () -> session.isOpen() ? work.get() : Reply.refuse(Steps.GONE))
                .whenComplete((reply, error) -> throttle.endHash(host));
    }

    private static Optional<Account> find(Transaction tx, String key) {
        return tx.sql()
                .select("SELECT id, name, password_hash FROM tw_accounts WHERE name_key = ?", key)
                .map((row, context) -> new Account(new Identity(row.getString(1), row.getString(2)), row.getString(3)))
                .findOne();
    }
}
