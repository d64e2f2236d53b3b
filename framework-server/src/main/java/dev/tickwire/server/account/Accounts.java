package dev.tickwire.server.account;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.Identity;
import dev.tickwire.core.session.Session;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.login.LoginRefusal;
import dev.tickwire.net.login.LoginRequest;
import dev.tickwire.net.login.Secret;
import dev.tickwire.net.room.Member;
import dev.tickwire.net.room.Transfer;
import dev.tickwire.server.jdbc.Database;
import dev.tickwire.server.work.BlockingPool;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes a server's players log in. Once it is installed, every other message is refused until they have, and
 * {@link Session#identity()} says who they are. A player has one live session: a new login closes the old one.
 *
 * <pre>{@code
 * NetServer.builder(protocol).install(Accounts.builder().passwords(database).build()).start();
 * }</pre>
 *
 * The built-in requests only call the methods here, so a game's own messages can do all that they do. Call them from
 * the session's handlers.
 */
public final class Accounts implements Consumer<NetServer.Builder> {
    private static final Refusal NOT_LOGGED_IN = Refusal.of(LoginRefusal.NOT_LOGGED_IN, "Log in first");
    private static final Refusal NOT_PRIVATE =
            Refusal.of(LoginRefusal.NOT_PRIVATE, "This server takes no password over an unencrypted connection");
    private static final int WAITING_PER_THREAD = 512;

    private final @Nullable PasswordAccounts passwords;
    private final @Nullable IdentityCheck identityCheck;
    private final boolean guests;
    private final boolean plaintextPasswords;
    private final List<Class<?>> publicTypes;
    private final @Nullable Presence presence;
    private final Logins logins;
    private final BlockingPool hashing;
    private final BlockingPool checking;
    private volatile @Nullable NetServer server;

    /** A step between proving who a player is and letting the player in: loading a profile, or looking up a ban. */
    @FunctionalInterface
    public interface LoginHook {
        /** Runs on the session's loop, after any older session of the player has closed. A refusal fails the login. */
        CompletableFuture<? extends Reply<?>> prepare(Session session, Identity player);
    }

    private Accounts(Builder builder) {
        // Half the cores, so that a rush of logins leaves the rest to running games.
        int threads = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
        this.hashing = Objects.requireNonNullElseGet(
                builder.pool, () -> BlockingPool.of("tickwire-passwords", threads, threads * WAITING_PER_THREAD));
        this.checking = Objects.requireNonNullElseGet(
                builder.pool, () -> BlockingPool.of("tickwire-identity", 16, WAITING_PER_THREAD));
        this.passwords = builder.database == null ? null : openPasswords(builder.database, builder);
        this.identityCheck = builder.identityCheck;
        this.guests = builder.guests;
        this.plaintextPasswords = builder.plaintextPasswords;
        this.publicTypes = List.copyOf(builder.publicTypes);
        this.presence = builder.presence;
        this.logins = new Logins(List.copyOf(builder.hooks));
    }

    private PasswordAccounts openPasswords(Database database, Builder builder) {
        try {
            return new PasswordAccounts(
                    database,
                    hashing,
                    new PasswordHasher(builder.hashKib, builder.hashPasses),
                    new Throttle(this::nowNanos, builder.registrations),
                    builder.minPasswordLength);
        } catch (NoClassDefFoundError e) {
            throw new IllegalStateException("Passwords need org.bouncycastle:bcprov-jdk18on 1.87 or newer", e);
        }
    }

    public static Builder builder() {
        return new Builder();
    }

    /** Who is behind a session, for handlers of messages that need a login. */
    public static Identity player(Session session) {
        return Objects.requireNonNull(session.identity(), "The session has not logged in");
    }

    /** Who is behind a room's member, also after the member has left or lost its session. */
    public static Identity player(Member member) {
        return Objects.requireNonNull(member.identity(), "The member joined without logging in");
    }

    @Override
    public void accept(NetServer.Builder builder) {
        builder.intercept(this::check)
                .onRequest(
                        LoginRequest.Register.class,
                        (session, request) -> Reply.later(register(session, request.name(), request.password())))
                .onRequest(
                        LoginRequest.Login.class,
                        (session, request) -> Reply.later(login(session, request.name(), request.password())))
                .onRequest(
                        LoginRequest.TokenLogin.class,
                        (session, request) -> Reply.later(loginWithToken(session, request.token())))
                .onRequest(
                        LoginRequest.GuestLogin.class,
                        (session, request) -> Reply.later(loginAsGuest(session, request.name())))
                .onRequest(LoginRequest.Logout.class, (session, request) -> Reply.later(logout(session)))
                .onClose((session, reason) -> logins.release(session))
                .onArrival((session, player) -> logins.logIn(session, () -> completedFuture(Reply.reply(player))))
                .onStart(started -> {
                    server = started;
                    logins.presence = Objects.requireNonNullElseGet(
                            presence, () -> started.rooms().shared(Presence.class, Presence::inMemory));
                })
                .onStop(() -> {
                    hashing.close();
                    checking.close();
                });
    }

    private @Nullable Refusal check(Session session, Object message) {
        if (message instanceof Secret && isExposed(session)) {
            return NOT_PRIVATE;
        }
        boolean allowed = session.identity() != null || publicTypes.stream().anyMatch(type -> type.isInstance(message));
        return allowed ? null : NOT_LOGGED_IN;
    }

    private boolean isExposed(Session session) {
        return !plaintextPasswords && !session.isPrivate();
    }

    /** Creates an account. It does not log in. */
    public CompletableFuture<Reply<Done>> register(Session session, String name, String password) {
        PasswordAccounts accounts = passwords;
        if (accounts == null) {
            return notOffered("passwords");
        }
        return isExposed(session)
                ? Steps.refused(NOT_PRIVATE)
                : session.holdMessages(() -> accounts.register(session, name, password));
    }

    public CompletableFuture<Reply<Identity>> login(Session session, String name, String password) {
        PasswordAccounts accounts = passwords;
        if (accounts == null) {
            return notOffered("passwords");
        }
        return isExposed(session)
                ? Steps.refused(NOT_PRIVATE)
                : logins.logIn(session, () -> accounts.verify(session, name, password));
    }

    public CompletableFuture<Reply<Identity>> loginWithToken(Session session, @Nullable String token) {
        IdentityCheck own = identityCheck;
        if (own == null) {
            return notOffered("tokens");
        }
        String given = Objects.requireNonNullElse(token, "");
        return isExposed(session)
                ? Steps.refused(NOT_PRIVATE)
                : logins.logIn(session, () -> checking.submit(session.executor(), () -> own.check(given)));
    }

    /** A guest's id starts with {@code guest:} and is new each time. The name is shown with " (guest)" after it. */
    public CompletableFuture<Reply<Identity>> loginAsGuest(Session session, String name) {
        String shown = Names.tidy(name);
        if (!guests) {
            return notOffered("guests");
        } else if (shown == null) {
            return Steps.refused(Names.INVALID);
        }
        Identity guest = new Identity("guest:" + UUID.randomUUID(), shown + " (guest)");
        return logins.logIn(session, () -> completedFuture(Reply.reply(guest)));
    }

    /** Also takes the session out of its room. */
    public CompletableFuture<Reply<Done>> logout(Session session) {
        if (session.identity() == null) {
            return Steps.refused(NOT_LOGGED_IN);
        }
        return session.holdMessages(() -> server().rooms().leave(session).thenApply(left -> {
            session.identify(null);
            logins.release(session);
            return Reply.done();
        }));
    }

    private static <R> CompletableFuture<Reply<R>> notOffered(String what) {
        return Steps.refused(Refusal.of(LoginRefusal.NOT_OFFERED, "This server does not take " + what));
    }

    private long nowNanos() {
        return server().loop().nowNanos();
    }

    private NetServer server() {
        return Objects.requireNonNull(server, "Install the accounts with NetServer.Builder.install");
    }

    /** The ways in, of which there must be at least one, and their settings. */
    public static final class Builder {
        private final List<Class<?>> publicTypes = new ArrayList<>(List.of(LoginRequest.class, Transfer.Arrive.class));
        private final List<LoginHook> hooks = new ArrayList<>();
        private @Nullable Database database;
        private @Nullable IdentityCheck identityCheck;
        private @Nullable BlockingPool pool;
        private @Nullable Presence presence;
        private Throttle.@Nullable Rate registrations;
        private int minPasswordLength = 8;
        private int hashKib = 19 * 1024;
        private int hashPasses = 2;
        private boolean guests;
        private boolean plaintextPasswords;

        private Builder() {}

        /** Lets players register and log in, with their accounts kept here. */
        public Builder passwords(Database database) {
            this.database = database;
            return this;
        }

        /** Lets players log in with a token that the game judges. */
        public Builder identityCheck(IdentityCheck check) {
            this.identityCheck = check;
            return this;
        }

        public Builder guests() {
            this.guests = true;
            return this;
        }

        /** The shortest password that can be registered. The default is 8. */
        public Builder minPasswordLength(int characters) {
            requireWithin("minPasswordLength", characters, 1, PasswordAccounts.MAX_PASSWORD_CHARS);
            this.minPasswordLength = characters;
            return this;
        }

        /**
         * How many accounts one address may register at once, and how soon each further one. By default that is 100 and
         * 30 s, and loopback addresses are not counted. With this setting they are.
         */
        public Builder registrations(int atOnce, Duration thenOneIn) {
            requireWithin("The number of registrations at once", atOnce, 1, 1_000_000);
            requireWithin("The time between registrations, in ms,", thenOneIn.toMillis(), 1, 3_600_000);
            this.registrations = new Throttle.Rate(atOnce, thenOneIn);
            return this;
        }

        /**
         * What Argon2id spends on a new password: by default 19,456 KiB and 2 passes. Less is for tests only. Stored
         * passwords keep the cost that they were made with.
         */
        public Builder hashCost(int memoryKib, int passes) {
            requireWithin("The hash's memory, in KiB,", memoryKib, 8, 1 << 20);
            requireWithin("The hash's number of passes", passes, 1, 100);
            this.hashKib = memoryKib;
            this.hashPasses = passes;
            return this;
        }

        private static void requireWithin(String what, long value, long least, long most) {
            if (value < least || value > most) {
                throw new IllegalArgumentException(
                        what + " is " + value + "; it must be from " + least + " to " + most);
            }
        }

        /** Takes passwords over unencrypted links from other machines, where anyone on the way can read them. */
        public Builder allowPlaintextPasswords() {
            this.plaintextPasswords = true;
            return this;
        }

        /** Lets these types, and the types under them, through without a login. */
        public Builder allowBeforeLogin(Class<?>... types) {
            publicTypes.addAll(List.of(types));
            return this;
        }

        /** Hooks run one after another, in the order they were added. */
        public Builder onLogin(LoginHook hook) {
            hooks.add(hook);
            return this;
        }

        /** The default spans the server's cluster, if it has one. */
        public Builder presence(Presence presence) {
            this.presence = presence;
            return this;
        }

        /** Where passwords are hashed and tokens checked. It is closed with the server. */
        public Builder pool(BlockingPool pool) {
            this.pool = pool;
            return this;
        }

        public Accounts build() {
            if (database == null && identityCheck == null && !guests) {
                throw new IllegalStateException("Nobody could log in; call passwords, identityCheck or guests");
            }
            return new Accounts(this);
        }
    }
}
