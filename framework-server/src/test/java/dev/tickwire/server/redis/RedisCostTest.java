package dev.tickwire.server.redis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Reply;
import dev.tickwire.net.MatchSearch;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.login.LoginRequest;
import dev.tickwire.net.room.Room;
import dev.tickwire.net.room.Seat;
import dev.tickwire.net.transport.Network;
import dev.tickwire.server.account.Accounts;
import dev.tickwire.server.matchmaking.Matchmaker;
import dev.tickwire.server.matchmaking.Mode;
import dev.tickwire.testing.RedisServer;
import io.lettuce.core.RedisClient;
import io.lettuce.core.api.sync.RedisCommands;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Counts what Redis does for players who log in on three nodes, enter rooms of six, and go. It prints the figures. */
class RedisCostTest {
    private static final int PLAYERS = Integer.getInteger("players", 60);
    private static final Protocol PROTOCOL = Protocol.builder().build();
    private static final Pattern STAT = Pattern.compile("cmdstat_(\\w+):calls=(\\d+),usec=(\\d+)");

    private final Network sockets = Network.sharedSockets();
    private final List<NetServer> nodes = new ArrayList<>();
    private final List<NetManager> players = new ArrayList<>();
    private RedisCommands<String, String> stats;

    private static final class Six extends Room {
        Six() {
            rules().capacity(6);
        }
    }

    @AfterEach
    void stop() {
        players.forEach(NetManager::close);
        nodes.forEach(NetServer::close);
    }

    @Test
    void aJoinCostsAFewCallsAndNothingIsLeftBehind(@TempDir Path folder) throws IOException {
        try (RedisServer redis = new RedisServer(folder);
                RedisClient client = RedisClient.create(redis.url())) {
            stats = client.connect().sync();
            for (int i = 0; i < 3; i++) {
                nodes.add(NetServer.builder(PROTOCOL)
                        .listen("tcp://127.0.0.1:0")
                        .install(RedisCluster.connect(redis.url(), "cost"))
                        .install(Accounts.builder().guests().build())
                        .install(Matchmaker.of(Mode.of("six", "six").teamSizes(3)))
                        .room("six", Six::new)
                        .start());
            }
            visit("join-or-create", net -> net.join("six"));
            visit("queue", net -> MatchSearch.start(net, "six", 3).seat());

            stop();
            assertThat(stats.keys("*")).filteredOn(key -> stats.pttl(key) == -1).containsExactly("tickwire:cost:count");
        }
    }

    private void visit(String way, Function<NetManager, CompletableFuture<Reply<Seat>>> enter) {
        List<NetManager> crowd = Stream.generate(() -> NetManager.builder(PROTOCOL)
                        .network(sockets)
                        .executor(Runnable::run)
                        .build())
                .limit(PLAYERS)
                .toList();
        players.addAll(crowd);
        measure(
                "login",
                () -> IntStream.range(0, PLAYERS).forEach(i -> {
                    crowd.get(i).connect(nodes.get(i % 3).address());
                    crowd.get(i)
                            .request(new LoginRequest.GuestLogin("Guest"))
                            .join()
                            .value();
                }));
        double calls = measure(
                way,
                () -> crowd.stream()
                        .map(enter)
                        .toList()
                        .forEach(seat -> seat.join().value()));
        assertThat(calls).as("calls per join").isBetween(2.0, 20.0);
        measure("leave and log out", () -> {
            crowd.forEach(NetManager::disconnect);
            await().until(() -> stats.exists("tickwire:cost:presence") == 0);
        });
    }

    private double measure(String what, Runnable work) {
        stats.configResetstat();
        work.run();
        double calls = 0;
        double commands = 0;
        double micros = 0;
        for (Matcher stat = STAT.matcher(stats.info("commandstats")); stat.find(); ) {
            if (stat.group(1).equals("evalsha")) {
                calls = Double.parseDouble(stat.group(2)) / PLAYERS;
                micros = Double.parseDouble(stat.group(3)) / PLAYERS;
            } else {
                commands += Double.parseDouble(stat.group(2)) / PLAYERS;
            }
        }
        System.out.printf("%s: %.1f calls, %.1f commands inside them, %.0f us%n", what, calls, commands, micros);
        return calls;
    }
}
