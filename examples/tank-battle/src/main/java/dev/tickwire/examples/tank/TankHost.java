package dev.tickwire.examples.tank;

import dev.tickwire.examples.common.Host;
import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.examples.tank.rules.TankSpec;
import dev.tickwire.examples.tank.server.TankServer;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.wire.ClassicFormat;
import dev.tickwire.server.account.Accounts;
import dev.tickwire.server.jdbc.Database;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of the tank server. */
final class TankHost implements Host {
    @Option(
            names = "--map",
            paramLabel = "NAME",
            description =
                    "highlands; or, for Unity clients, classic-print or classic-final. Default: ${DEFAULT-VALUE}.")
    String mapName = "highlands";

    @Option(
            names = "--db",
            paramLabel = "JDBC_URL",
            description = "A MySQL or MariaDB database. Default: SQLite in the data folder.")
    @Nullable
    String databaseUrl;

    @Option(
            names = "--allow-plaintext-passwords",
            description = "Takes passwords over unencrypted links from other machines, as Unity clients send them.")
    boolean plaintextPasswords;

    @Option(
            names = "--registrations",
            paramLabel = "N",
            description = "How many accounts one address may make at once. Default: 100, and any number on loopback.")
    @Nullable
    Integer registrations;

    @Override
    public void install(NetServer.Builder server, Path data) {
        TankMap map = TankMap.named(mapName);
        Accounts.Builder accounts = Accounts.builder();
        if (plaintextPasswords) {
            accounts.allowPlaintextPasswords();
        }
        if (registrations != null) {
            accounts.registrations(registrations, Duration.ofSeconds(30));
        }
        server.install(
                new TankServer(Database.builder(data).url(databaseUrl).open(), accounts, map, TankSpec.standard()));
    }

    @Override
    public void onListening(NetServer server) {
        if (server.rooms().cluster().isPresent() && databaseUrl == null) {
            throw new IllegalArgumentException("--redis needs --db, so that all servers have the same accounts");
        }
        boolean classic =
                server.addresses().stream().anyMatch(address -> address.startsWith(ClassicFormat.SCHEME + ":"));
        if (classic && TankMap.named(mapName).hasTerrain()) {
            throw new IllegalArgumentException(
                    "Unity clients cannot play on " + mapName + "; add --map classic-print or --map classic-final");
        }
    }
}
