package dev.tickwire.examples.launcher;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.examples.common.Bot;
import dev.tickwire.net.NetEvent;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.testkit.Conditioner;
import dev.tickwire.net.testkit.LinkModel;
import dev.tickwire.net.transport.Network;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Bots on real sockets, each behind a link of its own. They share one I/O thread and play on the caller's. */
final class BotTeam<B extends Bot> implements AutoCloseable {
    private static final Duration TURN = Duration.ofMillis(2);

    private final Protocol protocol;
    private final LinkModel model;
    private final SplittableRandom random;
    private final Network sockets = Network.sharedSockets();
    private final List<Player> players = new ArrayList<>();
    private int cuts;
    private int resumes;

    BotTeam(Protocol protocol, LinkModel model, long seed) {
        this.protocol = protocol;
        this.model = model;
        this.random = new SplittableRandom(seed);
    }

    void add(String address, Function<NetManager, B> newBot) {
        Conditioner link = new Conditioner(sockets, model, random.nextLong());
        NetManager net = NetManager.builder(protocol).network(link).build();
        net.connect(address);
        Player player = new Player(net, link, newBot.apply(net));
        net.addEventListener(player::onEvent);
        players.add(player);
    }

    /** Plays until every bot is done and has its connection back, cutting links at even steps of the progress. */
    void playToTheEnd(int wantedCuts, Duration longestStandstill) throws IOException {
        double furthest = 0;
        long advancedAt = System.nanoTime();
        while (!players.stream().allMatch(Player::isFinished)) {
            double progress = 0;
            for (Player player : players) {
                progress += player.update() / players.size();
            }
            if (cuts < wantedCuts && progress * (wantedCuts + 1L) >= cuts + 1) {
                cutOne();
            }
            if (progress > furthest) {
                furthest = progress;
                advancedAt = System.nanoTime();
            } else if (System.nanoTime() - advancedAt > longestStandstill.toNanos()) {
                throw new IOException("The match stood still for " + longestStandstill.toSeconds() + " s, at "
                        + Math.round(progress * 100) + "%");
            }
            LockSupport.parkNanos(TURN.toNanos());
        }
    }

    private void cutOne() {
        List<Player> playing = players.stream()
                .filter(player -> player.isOnline() && !player.bot.isDone())
                .toList();
        if (!playing.isEmpty()) {
            Player victim = playing.get(random.nextInt(playing.size()));
            victim.cut = true;
            victim.link.cut();
            cuts++;
        }
    }

    List<B> bots() {
        return players.stream().map(player -> player.bot).toList();
    }

    int cuts() {
        return cuts;
    }

    int resumes() {
        return resumes;
    }

    @Override
    public void close() {
        // All say goodbye at once, so that a slow link is waited for only once.
        players.forEach(player -> player.net.disconnect());
        players.forEach(player -> player.net.close());
    }

    private final class Player {
        final NetManager net;
        final Conditioner link;
        final B bot;
        boolean cut;

        @Nullable
        String ended;

        Player(NetManager net, Conditioner link, B bot) {
            this.net = net;
            this.link = link;
            this.bot = bot;
        }

        /** Returns the bot's progress. */
        double update() throws IOException {
            net.update();
            bot.update();
            if (ended != null && !bot.isDone()) {
                throw new IOException("Bot " + (players.indexOf(this) + 1) + " has no session: " + ended);
            }
            return bot.progress();
        }

        boolean isOnline() {
            return !cut && net.state() == NetManager.State.CONNECTED;
        }

        boolean isFinished() {
            return bot.isDone() && (ended != null || isOnline());
        }

        void onEvent(NetEvent event) {
            if (event instanceof NetEvent.Resumed) {
                cut = false;
                resumes++;
            } else if (event instanceof NetEvent.ConnectFailed failed) {
                ended = failed.reason().message();
            } else if (event instanceof NetEvent.Closed closed) {
                ended = closed.reason().message();
            }
        }
    }
}
