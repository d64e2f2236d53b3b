package dev.tickwire.examples.tank.server;

import dev.tickwire.core.message.Reply;
import dev.tickwire.examples.tank.protocol.MsgGetRoomInfo;
import dev.tickwire.examples.tank.protocol.MsgLogin;
import dev.tickwire.examples.tank.protocol.MsgRegister;
import dev.tickwire.examples.tank.protocol.TankProtocol;
import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.examples.tank.rules.TankSpec;
import dev.tickwire.net.NetServer;
import dev.tickwire.server.account.Accounts;
import dev.tickwire.server.jdbc.Database;
import dev.tickwire.server.matchmaking.Matchmaker;
import dev.tickwire.server.matchmaking.Mode;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The whole server side of the game, for {@code NetServer.Builder.install}. The server's protocol must include {@link
 * TankProtocol#PROTOCOL}. It closes the database when the server stops.
 */
public final class TankServer implements Consumer<NetServer.Builder> {
    final TankMap map;
    final TankSpec spec;
    final Profiles profiles;
    final AtomicLong refusals = new AtomicLong();

    private final Database database;
    private final Accounts accounts;
    private volatile @Nullable NetServer server;

    /** Passwords are added to {@code accounts}, which may allow other ways in too. */
    public TankServer(Database database, Accounts.Builder accounts, TankMap map, TankSpec spec) {
        this.database = database;
        this.map = map;
        this.spec = spec;
        this.profiles = new Profiles(database);
        this.accounts = accounts.passwords(database)
                // A Unity client cannot tell its player why a password was refused.
                .minPasswordLength(1)
                .allowBeforeLogin(MsgRegister.class, MsgLogin.class)
                .onLogin(profiles::onLogin)
                .build();
    }

    @Override
    public void accept(NetServer.Builder builder) {
        builder.install(accounts)
                .install(profiles::install)
                .install(new ClassicLobby(accounts, () -> server().rooms())::install)
                .room(TankProtocol.ROOM, () -> new TankRoom(this))
                .install(Matchmaker.of(Mode.of(TankProtocol.QUICK_MATCH, TankProtocol.ROOM)
                        .teamSizes(1, 2, 3)
                        .rating(session -> Lineup.tallyOf(session).rating())
                        .window(100, 100)
                        .startShortAfter(Duration.ofSeconds(3))))
                .onRequest(
                        MsgGetRoomInfo.class,
                        MsgGetRoomInfo.class,
                        (outsider, request) -> Reply.reply(MsgGetRoomInfo.getDefaultInstance()))
                .onStart(started -> server = started)
                .onStop(database::close);
    }

    /** How many moves, shots and hits have been refused as impossible. */
    public long refusedClaims() {
        return refusals.get();
    }

    boolean isStopping() {
        return server().isStopping();
    }

    private NetServer server() {
        return Objects.requireNonNull(server);
    }
}
