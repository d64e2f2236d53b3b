package dev.tickwire.examples.launcher;

import dev.tickwire.net.NetServer;
import dev.tickwire.server.redis.RedisCluster;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that make a server one node of several. */
final class ClusterFlags {
    @Option(
            names = "--redis",
            paramLabel = "URL",
            description = "Shares rooms, logins and the match queue with other servers, as in redis://10.0.0.5:6379.")
    @Nullable
    String redis;

    @Option(
            names = "--advertise",
            paramLabel = "HOST",
            description = "The host, or whole address, to which other servers send clients. Default: as in --listen.")
    List<String> advertised = new ArrayList<>();

    void install(NetServer.Builder server, String game) {
        if (redis != null) {
            server.install(RedisCluster.connect(redis, game)).advertise(advertised.toArray(String[]::new));
        } else if (!advertised.isEmpty()) {
            throw new IllegalArgumentException("--advertise needs --redis");
        }
    }
}
