package dev.tickwire.examples.tank;

import dev.tickwire.core.message.Reply;
import dev.tickwire.examples.common.Flags;
import dev.tickwire.examples.tank.protocol.MsgEnterBattle;
import dev.tickwire.examples.tank.protocol.MsgSyncTank;
import dev.tickwire.examples.tank.protocol.Poses;
import dev.tickwire.examples.tank.protocol.TankProtocol;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.login.LoginRequest;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.RoomRequest;
import dev.tickwire.net.transport.Network;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Measures what a rush of logins costs a running battle, against a server in another process. */
@Command(name = "rush", description = "Measures logins a second, and the delay that they add to a running battle.")
final class LoginRush implements Callable<Integer> {
    private static final Duration PROBE_EVERY = Duration.ofMillis(5);
    private static final Duration QUIET = Duration.ofSeconds(4);

    @Parameters(paramLabel = "ADDRESS", description = "A tank server. It gains an account for each login.")
    String address = "";

    @Option(names = "--logins", paramLabel = "N", description = "How many log in at once. Default: ${DEFAULT-VALUE}.")
    int logins = 200;

    @Option(names = "--rounds", paramLabel = "N", description = "How often. Default: ${DEFAULT-VALUE}.")
    int rounds = 3;

    private final Network sockets = Network.sharedSockets();
    private final String prefix = UUID.randomUUID().toString().substring(0, 8) + " ";
    private final String password = UUID.randomUUID().toString();
    private final List<NetManager> clients = new ArrayList<>();
    private final Queue<Long> sentAt = new ConcurrentLinkedQueue<>();
    private final Queue<Long> delays = new ConcurrentLinkedQueue<>();

    @Override
    public Integer call() throws InterruptedException, IOException {
        Flags.requireBetween("--logins", logins, 1, 500);
        Flags.requireBetween("--rounds", rounds, 1, 10);
        ScheduledExecutorService ticker = Executors.newSingleThreadScheduledExecutor();
        try {
            ticker.scheduleAtFixedRate(startBattle(), 0, PROBE_EVERY.toNanos(), TimeUnit.NANOSECONDS);
            List<NetManager> crowd =
                    IntStream.range(0, logins).mapToObj(i -> connect()).toList();
            awaitAll(IntStream.range(0, logins).mapToObj(i -> crowd.get(i).register(prefix + i, password)));
            for (int round = 0; round < rounds; round++) {
                measure(crowd);
            }
            return 0;
        } finally {
            ticker.shutdownNow();
            clients.forEach(NetManager::close);
        }
    }

    /** Returns what sends one position, which the other tank's client times as it arrives. */
    private Runnable startBattle() throws IOException {
        NetManager sender = connect();
        NetManager receiver = connect();
        CompletableFuture<MsgEnterBattle> battle = new CompletableFuture<>();
        sender.addMsgListener(MsgEnterBattle.class, battle::complete);
        receiver.addMsgListener(MsgSyncTank.class, sync -> delays.add(System.nanoTime() - sentAt.remove()));
        awaitAll(Stream.of(
                sender.register(prefix + "sender", password),
                sender.login(prefix + "sender", password),
                receiver.register(prefix + "receiver", password),
                receiver.login(prefix + "receiver", password),
                sender.join(Join.create(TankProtocol.ROOM))));
        awaitAll(Stream.of(receiver.join(
                Join.byId(Objects.requireNonNull(sender.room()).info().id()))));
        awaitAll(Stream.of(sender.request(new RoomRequest.Start())));
        MsgSyncTank standing = Poses.toSync(Poses.of(battle.join().getTanks(0))).build();
        return () -> {
            sentAt.add(System.nanoTime());
            sender.send(standing);
        };
    }

    private void measure(List<NetManager> crowd) throws InterruptedException, IOException {
        delays.clear();
        Thread.sleep(QUIET.toMillis());
        String quiet = takeDelays();
        long start = System.nanoTime();
        awaitAll(IntStream.range(0, logins).mapToObj(i -> crowd.get(i).login(prefix + i, password)));
        double seconds = (System.nanoTime() - start) / 1e9;
        System.out.printf(
                Locale.ROOT,
                "%.1f logins/s; relay when quiet: %s; in the rush: %s%n",
                logins / seconds,
                quiet,
                takeDelays());
        awaitAll(crowd.stream().map(net -> net.request(new LoginRequest.Logout())));
    }

    private String takeDelays() {
        double[] ms = delays.stream().mapToDouble(nanos -> nanos / 1e6).sorted().toArray();
        delays.clear();
        return ms.length == 0
                ? "none arrived"
                : String.format(
                        Locale.ROOT,
                        "p50 %.2f, p99 %.2f, max %.2f ms",
                        ms[ms.length / 2],
                        ms[ms.length * 99 / 100],
                        ms[ms.length - 1]);
    }

    private NetManager connect() {
        NetManager net = NetManager.builder(TankProtocol.PROTOCOL)
                .network(sockets)
                .executor(Runnable::run)
                .build();
        clients.add(net);
        net.connect(address);
        return net;
    }

    private static void awaitAll(Stream<CompletableFuture<? extends Reply<?>>> requests) throws IOException {
        for (CompletableFuture<? extends Reply<?>> request : requests.toList()) {
            if (!request.join().isOk()) {
                throw new IOException(request.join().refusal().reason());
            }
        }
    }
}
