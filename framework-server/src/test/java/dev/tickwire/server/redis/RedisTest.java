package dev.tickwire.server.redis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.tickwire.core.session.Identity;
import dev.tickwire.net.room.Cluster;
import dev.tickwire.net.room.RoomInfo;
import dev.tickwire.server.account.Presence;
import dev.tickwire.server.matchmaking.MatchQueue;
import dev.tickwire.testing.RedisServer;
import io.lettuce.core.RedisClient;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RedisTest extends SharingContract {
    private static RedisServer redis;

    private final String game = UUID.randomUUID().toString();
    private RedisCluster near;
    private RedisCluster far;

    @BeforeAll
    static void startRedis(@TempDir Path folder) throws IOException {
        redis = new RedisServer(folder);
    }

    @AfterAll
    static void stopRedis() {
        Optional.ofNullable(redis).ifPresent(RedisServer::close);
    }

    @BeforeEach
    void connect() {
        near = RedisCluster.connect(redis.url(), game);
        far = RedisCluster.connect(redis.url(), game);
        one = endOf(near);
        two = endOf(far);
    }

    @AfterEach
    void disconnect() {
        near.close();
        far.close();
    }

    private static End endOf(RedisCluster node) {
        node.speak(PROTOCOL);
        assertThat(renew(node, 0, true)).as("a new node is unknown").isFalse();
        return new End(node.directory(), node.shared(MatchQueue.class, null), node.shared(Presence.class, null));
    }

    private static boolean renew(Cluster node, int load, boolean takesRooms) {
        return node.renew(new Cluster.Status(List.of("tcp://a:1", "tls://a:2"), load, takesRooms))
                .join();
    }

    /** Leases run on Redis's own clock. */
    @Override
    void pass(Duration time) throws InterruptedException {
        Thread.sleep(time.toMillis());
    }

    @Test
    void placesOnTheLeastLoadedNodeAndKeepsAGroupTogether() {
        renew(near, 2, true);
        assertThat(renew(far, 0, true)).isTrue();
        assertThat(Stream.of("table", null, "table", null)
                        .map(group -> near.place(group).join()))
                .containsExactly(far.node(), far.node(), far.node(), near.node());

        renew(far, 0, false);
        assertThat(far.place("table").join()).isEqualTo(near.node());
    }

    @Test
    void aTicketWorksOnceAndOnlyOnItsNode() {
        Cluster.Pass pass = new Cluster.Pass(new Identity("7", "Ada"));
        assertThat(near.issue(far.node(), "ticket", pass).join()).containsExactly("tcp://a:1", "tls://a:2");
        try (RedisClient client = RedisClient.create(redis.url())) {
            var commands = client.connect().sync();
            assertThat(commands.pttl(commands.keys("*" + game + ":ticket:*").get(0)))
                    .isBetween(15_000L, 30_000L);
        }
        assertThat(near.redeem("ticket").join()).isEmpty();
        assertThat(far.redeem("ticket").join()).contains(pass);
        assertThat(far.redeem("ticket").join()).isEmpty();
    }

    @Test
    void aNodeThatLeavesTakesItsRoomsAlong() {
        near.directory().put(room(1, "table", null, true));
        far.directory().put(room(2, "table", null, true));
        near.leave().join();

        assertThat(far.directory().list(null, 0, 9).join())
                .extracting(RoomInfo::id)
                .containsExactly(2);
        assertThat(far.issue(near.node(), "ticket", new Cluster.Pass(null)).join())
                .isEmpty();
    }

    @Test
    void afterRedisLostEverythingIdsDoNotRepeatAndTheNewerLoginWins() throws IOException {
        Holder stayed = new Holder();
        Holder overtaken = new Holder();
        one.presence().claim("ada", stayed).join();
        one.presence().claim("bo", overtaken).join();
        int used = near.directory().nextId().join();
        renew(far, 0, true);

        redis.kill();
        await().untilAsserted(() -> assertThat(near.directory().nextId()).isCompletedExceptionally());
        redis.start();
        await().ignoreExceptions().until(() -> !renew(far, 0, true));
        assertThat(far.directory().nextId().join()).isGreaterThan(used);
        two.presence().claim("bo", new Holder()).join();

        await().ignoreExceptions().until(() -> !renew(near, 0, true));
        await().until(() -> overtaken.evicted);
        assertThat(stayed.evicted).isFalse();
        two.presence().claim("ada", new Holder()).join();
        assertThat(stayed.evicted).isTrue();
    }

    @Test
    void aRedisThatHangsCostsOneTimeOutAndThenCallsFailAtOnce() {
        try (RedisClient client = RedisClient.create(redis.url())) {
            client.connect().sync().clientPause(Store.TIMEOUT.toMillis() * 2);
            assertThatThrownBy(() -> near.place(null).join()).hasMessageContaining("timed out");
            assertThat(near.place(null)).isCompletedExceptionally();
        }
        await().ignoreExceptions().until(() -> !renew(near, 0, true));
        assertThat(near.place(null).join()).isEqualTo(near.node());
    }

    @Test
    void aWrongUrlIsNamedWithoutItsPassword() {
        assertThatThrownBy(() -> RedisCluster.connect("http://:hunter2@127.0.0.1", game))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("redis://")
                .hasMessageNotContaining("hunter2");
        assertThatThrownBy(() -> RedisCluster.connect(redis.url().replace("//", "//nobody:hunter2@"), game))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContainingAll("Cannot use Redis at 127.0.0.1", "WRONGPASS")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void withoutLettuceItNamesTheArtifact() throws IOException {
        List<URL> others = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (!entry.contains("lettuce")) {
                others.add(Path.of(entry).toUri().toURL());
            }
        }
        try (URLClassLoader loader =
                new URLClassLoader(others.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            assertThatThrownBy(() -> loader.loadClass(RedisCluster.class.getName())
                            .getMethod("connect", String.class, String.class)
                            .invoke(null, redis.url(), game))
                    .hasRootCauseMessage("Redis needs the optional dependency io.lettuce:lettuce-core");
        }
    }
}
