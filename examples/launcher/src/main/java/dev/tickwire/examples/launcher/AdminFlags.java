package dev.tickwire.examples.launcher;

import dev.tickwire.net.NetServer;
import dev.tickwire.server.admin.Admin;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of a server's admin port. */
final class AdminFlags {
    @Option(
            names = "--admin",
            paramLabel = "HOST:PORT",
            description = "Serves a live page, /metrics, /health and /ready here, as in localhost:9100.")
    @Nullable
    String address;

    @Option(names = "--admin-token", paramLabel = "TOKEN", description = "Guards --admin. Needed off loopback.")
    @Nullable
    String token;

    private @Nullable Admin admin;

    void install(NetServer.Builder server) {
        if (address != null) {
            admin = Admin.at(address, token);
            server.install(admin);
        }
    }

    Optional<String> url() {
        return Optional.ofNullable(admin).map(Admin::url);
    }
}
