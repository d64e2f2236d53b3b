package dev.tickwire.examples.launcher;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickwire.core.message.Reply;
import dev.tickwire.examples.tank.protocol.MsgBattleResult;
import dev.tickwire.examples.tank.protocol.MsgEnterBattle;
import dev.tickwire.examples.tank.protocol.MsgGetAchieve;
import dev.tickwire.examples.tank.protocol.MsgSyncTank;
import dev.tickwire.examples.tank.protocol.Poses;
import dev.tickwire.examples.tank.protocol.TankProtocol;
import dev.tickwire.net.MatchSearch;
import dev.tickwire.net.NetEvent;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.RoomEvent;
import dev.tickwire.net.room.RoomInfo;
import dev.tickwire.net.room.RoomRefusal;
import dev.tickwire.net.room.RoomRequest;
import dev.tickwire.net.transport.Network;
import dev.tickwire.testing.JavaProcess;
import dev.tickwire.testing.MariaDb;
import dev.tickwire.testing.RedisServer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Three tank servers as processes of their own, on a real Redis and a real MariaDB, through one bad day. */
class ClusterTest {
    private static final String PASSWORD = "open sesame";
    /** Angles wrap at 360, which whole degrees would reach in 18 s. */
    private static final float FRAMES_PER_DEGREE = 64;

    private final Network sockets = Network.sharedSockets();
    private final Deque<AutoCloseable> running = new ArrayDeque<>();
    private final ScheduledExecutorService frames = Executors.newSingleThreadScheduledExecutor();

    @TempDir
    Path folder;

    private final class Player {
        final String name;
        final NetManager net = closeLater(NetManager.builder(TankProtocol.PROTOCOL)
                .network(sockets)
                .executor(Runnable::run)
                .build());
        final CompletableFuture<MsgEnterBattle> battle = next(MsgEnterBattle.class);
        final List<NetEvent> events = new CopyOnWriteArrayList<>();
        final List<Integer> framesHeard = new CopyOnWriteArrayList<>();

        Player(String name, JavaProcess node) {
            this.name = name;
            net.addEventListener(events::add);
            net.addMsgListener(
                    MsgSyncTank.class, sync -> framesHeard.add(Math.round(sync.getGunX() * FRAMES_PER_DEGREE)));
            net.connect(node.awaitLine("listening "));
            net.register(name, PASSWORD);
            ok(net.login(name, PASSWORD));
        }

        <M> CompletableFuture<M> next(Class<M> type) {
            CompletableFuture<M> message = new CompletableFuture<>();
            net.addMsgListener(type, message::complete);
            return message;
        }

        CompletableFuture<Reply<RoomRequest.Page>> list() {
            return net.request(RoomRequest.ListRooms.firstPage(TankProtocol.ROOM));
        }

        List<Integer> roomIds() {
            return ok(list()).rooms().stream().map(RoomInfo::id).toList();
        }
    }

    /** The host's tank stands still and reports twenty times a second, with the frame's number in its gun's angle. */
    private final class Battle {
        final Player host;
        final Player guest;
        final int roomId;
        final AtomicInteger sent = new AtomicInteger();
        final Future<?> driving;

        /** A node with no rooms keeps a new one itself, so this one is on {@code home}. */
        Battle(String name, JavaProcess home, JavaProcess guestsDoor) {
            host = new Player(name + " host", home);
            guest = new Player(name + " guest", guestsDoor);
            roomId = ok(host.net.join(Join.create(TankProtocol.ROOM))).roomId();
            patiently().until(() -> guest.roomIds().contains(roomId));
            ok(guest.net.join(Join.byId(roomId)));
            ok(host.net.request(new RoomRequest.Start()));
            MsgSyncTank.Builder frame = Poses.toSync(Poses.of(get(host.battle).getTanks(0)));
            driving = frames.scheduleAtFixedRate(
                    () -> host.net.send(frame.setGunX(sent.getAndIncrement() / FRAMES_PER_DEGREE)
                            .build()),
                    0,
                    50,
                    TimeUnit.MILLISECONDS);
        }

        void assertGoesOn() {
            int soon = sent.get() + 5;
            patiently().until(() -> guest.framesHeard.size() > soon);
            List<Integer> heard = List.copyOf(guest.framesHeard);
            assertThat(heard).isEqualTo(IntStream.range(0, heard.size()).boxed().toList());
            assertThat(host.events).containsExactly(new NetEvent.Connected());
            assertThat(guest.events).containsExactly(new NetEvent.Connected());
        }
    }

    @AfterEach
    void stop() throws Exception {
        frames.shutdownNow();
        for (AutoCloseable each : running) {
            each.close();
        }
    }

    @Test
    void matchesOutliveANodeRedisAndASigterm() throws Exception {
        RedisServer redis = closeLater(new RedisServer(folder));
        String database = closeLater(new MariaDb(folder)).newDatabase();
        JavaProcess steady = node("steady", redis, database);
        JavaProcess stopped = node("stopped", redis, database);
        JavaProcess killed = node("killed", redis, database);

        // Players who entered by different nodes play one match.
        Battle lasting = new Battle("Lasting", steady, stopped);
        Battle drained = new Battle("Drained", stopped, killed);
        Battle doomed = new Battle("Doomed", killed, steady);
        Stream.of(lasting, drained, doomed).forEach(Battle::assertGoesOn);
        Player watcher = new Player("Watcher", steady);
        assertThat(watcher.roomIds()).containsExactly(lasting.roomId, drained.roomId, doomed.roomId);

        // kill -9.
        long killedAt = System.nanoTime();
        killed.close();
        CompletableFuture<Duration> unlisted = CompletableFuture.supplyAsync(() -> {
            patiently().ignoreExceptions().until(() -> !watcher.roomIds().contains(doomed.roomId));
            return Duration.ofNanos(System.nanoTime() - killedAt);
        });
        Player ada = new Player(doomed.host.name, steady);
        Player bo = new Player(doomed.guest.name, stopped);
        Duration listedFor = get(unlisted);
        System.out.println("The killed node's room was listed for " + listedFor.toMillis() + " ms");
        assertThat(listedFor).isLessThan(ofSeconds(10));
        Stream.of(lasting, drained).forEach(Battle::assertGoesOn);

        // Redis goes down, and comes back empty.
        redis.kill();
        assertThat(get(watcher.list()).isRefused(RoomRefusal.UNAVAILABLE)).isTrue();
        Stream.of(lasting, drained).forEach(Battle::assertGoesOn);
        redis.start();
        patiently()
                .ignoreExceptions()
                .untilAsserted(() -> assertThat(watcher.roomIds()).containsExactly(lasting.roomId, drained.roomId));

        // So are the queue and presence back.
        List<MatchSearch> searches = Stream.of(ada, bo)
                .map(player -> MatchSearch.start(player.net, TankProtocol.QUICK_MATCH, 1))
                .toList();
        assertThat(ok(searches.get(0).seat()).roomId())
                .isEqualTo(ok(searches.get(1).seat()).roomId());
        assertThat(get(ada.battle).getTanksList())
                .extracting(MsgEnterBattle.Tank::getId)
                .containsExactlyInAnyOrder(ada.name, bo.name);
        Stream.of(ada, bo).forEach(player -> player.net.close());
        new Player(watcher.name, stopped);
        patiently().until(() -> watcher.net.state() == NetManager.State.DISCONNECTED);

        // SIGTERM. A draining node tells its running rooms.
        CompletableFuture<RoomEvent.RoomChanged> draining = drained.host.next(RoomEvent.RoomChanged.class);
        CompletableFuture<MsgBattleResult> result = drained.host.next(MsgBattleResult.class);
        CompletableFuture<Integer> exit = CompletableFuture.supplyAsync(stopped::terminate);
        get(draining);
        drained.assertGoesOn();
        drained.driving.cancel(false);
        ok(drained.guest.net.leave());
        assertThat(get(result).getWinCamp()).isEqualTo(1);
        assertThat(get(exit)).isZero();
        NetManager winner = new Player(drained.host.name, steady).net;
        assertThat(ok(winner.request(MsgGetAchieve.getDefaultInstance(), MsgGetAchieve.class))
                        .getWin())
                .isOne();
        lasting.assertGoesOn();
    }

    private JavaProcess node(String name, RedisServer redis, String database) throws IOException {
        String command = "tank server --listen tcp://127.0.0.1:0 --data %s --redis %s --db %s";
        return closeLater(JavaProcess.start(
                folder,
                Main.class,
                command.formatted(name, redis.url(), database).split(" ")));
    }

    private <T extends AutoCloseable> T closeLater(T resource) {
        running.push(resource);
        return resource;
    }

    private static ConditionFactory patiently() {
        return await().atMost(ofSeconds(60));
    }

    private static <T> T get(CompletableFuture<T> future) {
        return future.orTimeout(60, TimeUnit.SECONDS).join();
    }

    private static <T> T ok(CompletableFuture<Reply<T>> reply) {
        return get(reply).value();
    }
}
