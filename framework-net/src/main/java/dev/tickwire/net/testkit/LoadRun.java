package dev.tickwire.net.testkit;

import dev.tickwire.core.event.Subscription;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.SessionStats;
import dev.tickwire.net.NetEvent;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.room.RoomRequest;
import dev.tickwire.net.transport.Loop;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One run of a {@link Load}. It all happens on the clients' I/O thread, so an answer is timed as it arrives. */
final class LoadRun {
    private static final Duration LONGEST_END = Duration.ofMinutes(10);
    /** Reasons can hold names, so there is no end to their variety. */
    private static final int MAX_PROBLEMS = 20;

    private final Load load;
    private final String address;
    private final Loop loop;
    private final SplittableRandom random = new SplittableRandom(1);
    private final Set<Player> players = new LinkedHashSet<>();
    private final CompletableFuture<LoadReport> result = new CompletableFuture<>();
    private final Delays latency = new Delays();
    private final Delays lateness = new Delays();
    private final Map<String, Long> problems = new TreeMap<>();
    private final long began;
    private Protocol protocol;
    private @Nullable LoadReport atTheEnd;
    private @Nullable RuntimeException failure;
    private int nextNumber;
    private long sessions;
    private long failedConnects;
    private long lostSessions;
    private long resumes;
    private long pings;
    private long lostPings;
    private long refusals;
    private long bytesSent;
    private long bytesReceived;

    LoadRun(Load load, String address) {
        this.load = load;
        this.protocol = load.protocol;
        this.address = address;
        this.loop = load.network.openLoop("tickwire-load", true);
        this.began = loop.nowNanos();
    }

    LoadReport run(Duration length) {
        loop.execute(() -> {
            loop.after(length, this::end);
            loop.every(Duration.ofSeconds(1), () -> guard(() -> load.progress.accept(report())));
            arrive();
        });
        try {
            if (!load.network.await(result, length.plus(LONGEST_END))) {
                throw new IllegalStateException("The load did not end; a bot may be blocking its thread");
            }
            return result.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException thrown ? thrown : e;
        } finally {
            load.network.await(loop.close(), LONGEST_END);
        }
    }

    private void guard(Runnable usersCode) {
        try {
            usersCode.run();
        } catch (RuntimeException e) {
            failure = failure == null ? e : failure;
            end();
        }
    }

    /** Late arrivals are not made up for: a burst of them would starve the handshakes that are under way. */
    private void arrive() {
        if (atTheEnd == null) {
            loop.after(Duration.ofSeconds(1).dividedBy(Math.min(load.connectsPerSecond, 10_000)), this::arrive);
            if (players.size() < load.players) {
                guard(() -> new Player().start(nextNumber++));
            }
        }
    }

    private void end() {
        if (atTheEnd == null) {
            atTheEnd = report();
            List.copyOf(players).forEach(Player::leave);
        }
        if (players.isEmpty() && failure != null) {
            result.completeExceptionally(failure);
        } else if (players.isEmpty()) {
            result.complete(report());
        }
    }

    private LoadReport report() {
        List<SessionStats> open =
                players.stream().map(player -> player.net.stats()).toList();
        Predicate<Player> online = player -> player.net.state() == NetManager.State.CONNECTED;
        return new LoadReport(
                atTheEnd == null ? Math.round((loop.nowNanos() - began) / 1e8) / 10.0 : atTheEnd.seconds(),
                atTheEnd == null ? count(online) : atTheEnd.online(),
                atTheEnd == null ? count(online.and(player -> player.net.room() != null)) : atTheEnd.inRooms(),
                sessions,
                failedConnects,
                lostSessions,
                resumes,
                pings,
                lostPings,
                refusals,
                bytesSent + open.stream().mapToLong(SessionStats::bytesSent).sum(),
                bytesReceived
                        + open.stream().mapToLong(SessionStats::bytesReceived).sum(),
                latency.inMillis(),
                lateness.inMillis(),
                Collections.unmodifiableMap(new TreeMap<>(problems)));
    }

    private int count(Predicate<Player> which) {
        return (int) players.stream().filter(which).count();
    }

    private void note(String problem) {
        problems.merge(
                problems.size() < MAX_PROBLEMS || problems.containsKey(problem) ? problem : "Other", 1L, Long::sum);
    }

    private final class Player {
        final NetManager net;
        Subscription turns = () -> {};
        Subscription pinging = () -> {};
        boolean leaving;

        Player() {
            NetManager.Builder builder = NetManager.builder(protocol);
            load.client.accept(builder);
            boolean perfect = load.link.equals(LinkModel.perfect());
            net = builder.network(perfect ? load.network : new Conditioner(load.network, load.link, random.nextLong()))
                    .executor(Runnable::run)
                    .build();
            // Building codecs costs more than connecting, so all share the first client's.
            protocol = net.protocol();
        }

        void start(int number) {
            net.addEventListener(this::onEvent);
            try {
                net.connect(address);
            } catch (RuntimeException e) {
                net.close();
                throw e;
            }
            players.add(this);
            awaitTurn(load.bots.create(net, number));
        }

        /** Missed turns are not made up for, or an overloaded thread would never recover. */
        void awaitTurn(LoadBot bot) {
            long due = loop.nowNanos() + load.turn.toNanos();
            turns = loop.after(
                    load.turn,
                    () -> guard(() -> {
                        lateness.add(loop.nowNanos() - due);
                        awaitTurn(bot);
                        bot.update();
                        if (bot.isDone()) {
                            Optional.ofNullable(bot.fault()).ifPresent(this::onRefused);
                            leave();
                        }
                    }));
        }

        CompletableFuture<Void> ping() {
            long sentAt = loop.nowNanos();
            pings++;
            return net.request(new RoomRequest.Ping()).thenAccept(reply -> {
                if (reply.isRefused(Refusal.Code.TIMED_OUT) || reply.isRefused(Refusal.Code.SESSION_LOST)) {
                    lostPings++;
                } else {
                    latency.add(loop.nowNanos() - sentAt);
                    reply.ifRefused(refusal -> onRefused(refusal.reason()));
                }
            });
        }

        /** Messages keep their order, so the answer to a last ping comes after all that the bot has caused. */
        void leave() {
            if (!leaving) {
                stopActing();
                if (net.state() != NetManager.State.CONNECTING) {
                    ping().thenRun(net::disconnect);
                }
            }
        }

        void stopActing() {
            leaving = true;
            turns.cancel();
            pinging.cancel();
        }

        void onRefused(String reason) {
            refusals++;
            note(reason);
        }

        void onEvent(NetEvent event) {
            if (event instanceof NetEvent.Connected) {
                sessions++;
                if (leaving) {
                    ping().thenRun(net::disconnect);
                } else {
                    pinging = loop.every(load.pingEvery, this::ping);
                }
            } else if (event instanceof NetEvent.Resumed) {
                resumes++;
            } else if (event instanceof NetEvent.Refused refused) {
                onRefused(refused.refusal().reason());
            } else if (event instanceof NetEvent.ConnectFailed failed) {
                failedConnects++;
                note(failed.reason().message());
                retire();
            } else if (event instanceof NetEvent.Closed closed) {
                if (!leaving || closed.reason().code() != CloseReason.Code.CLOSED) {
                    lostSessions++;
                    note(closed.reason().message());
                }
                retire();
            }
        }

        void retire() {
            stopActing();
            loop.execute(() -> {
                players.remove(this);
                bytesSent += net.stats().bytesSent();
                bytesReceived += net.stats().bytesReceived();
                net.close();
                if (atTheEnd != null || sessions == 0) {
                    end();
                }
            });
        }
    }
}
