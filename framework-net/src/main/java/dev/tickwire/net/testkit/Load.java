package dev.tickwire.net.testkit;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.transport.Network;
import java.time.Duration;
import java.util.function.Consumer;

/**
 * Many bots against a running server, with their latency and losses.
 *
 * <pre>{@code
 * LoadReport report = Load.of(PROTOCOL, MyBot::new).players(500).run("tcp://localhost:7777", Duration.ofMinutes(1));
 * }</pre>
 */
public final class Load {
    final Protocol protocol;
    final LoadBot.Factory bots;
    int players = 100;
    int connectsPerSecond = 100;
    Duration turn = Duration.ofMillis(10);
    Duration pingEvery = Duration.ofMillis(500);
    LinkModel link = LinkModel.perfect();
    Network network = Network.sharedSockets();
    Consumer<NetManager.Builder> client = builder -> {};
    Consumer<LoadReport> progress = report -> {};

    private Load(Protocol protocol, LoadBot.Factory bots) {
        this.protocol = protocol;
        this.bots = bots;
    }

    public static Load of(Protocol protocol, LoadBot.Factory bots) {
        return new Load(protocol, bots);
    }

    /** How many bots play at once. The default is 100. */
    public Load players(int count) {
        positive("players", count);
        players = count;
        return this;
    }

    /** How fast bots arrive at most, at first and in place of those that left. The default is 100. */
    public Load connectsPerSecond(int rate) {
        positive("connectsPerSecond", rate);
        connectsPerSecond = rate;
        return this;
    }

    /** The time between a bot's updates. The default is 10 ms. */
    public Load turn(Duration time) {
        positive("turn in ms", time.toMillis());
        turn = time;
        return this;
    }

    /** How often each bot measures latency, whether or not its last ping was answered. The default is 500 ms. */
    public Load pingEvery(Duration time) {
        positive("pingEvery in ms", time.toMillis());
        pingEvery = time;
        return this;
    }

    /** Puts each bot behind a bad link of its own. */
    public Load link(LinkModel model) {
        link = model;
        return this;
    }

    /** Replaces real sockets with a host of a {@link TestNetwork}. */
    public Load network(TestHost host) {
        network = host;
        return this;
    }

    /** Sets each client's limits, transport options or formats. The load sets its network and executor. */
    public Load client(Consumer<NetManager.Builder> settings) {
        client = settings;
        return this;
    }

    /** Hears the figures so far once a second, on the bots' thread. */
    public Load onProgress(Consumer<LoadReport> listener) {
        progress = listener;
        return this;
    }

    /**
     * Runs the bots for this long, their arrival included, and then waits for the last answers. If the server has
     * taken no bot by the time one fails to connect, it returns early. What a bot throws ends the run and is rethrown.
     */
    public LoadReport run(String address, Duration length) {
        positive("length in ms", length.toMillis());
        return new LoadRun(this, address).run(length);
    }

    private static void positive(String name, long value) {
        if (value < 1) {
            throw new IllegalArgumentException(name + " is " + value + "; it must be at least 1");
        }
    }
}
