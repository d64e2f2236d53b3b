package dev.tickwire.examples.launcher;

import dev.tickwire.examples.common.Flags;
import dev.tickwire.examples.common.Game;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.testkit.Conditioner;
import dev.tickwire.net.testkit.LinkModel;
import dev.tickwire.net.transport.Network;
import java.time.Duration;
import picocli.CommandLine.Option;

/** The flags that make a client's link worse than it is. */
final class LinkFlags {
    private static final int MAX_LAG_MS = 2000;

    @Option(
            names = "--lag",
            paramLabel = "MS",
            description = "Adds this much to the round trip, up to " + MAX_LAG_MS + ".")
    int lagMs;

    @Option(
            names = "--loss",
            paramLabel = "PERCENT",
            description = "Drops this share of datagrams, and stalls streams as resending would.")
    double lossPercent;

    LinkModel model() {
        Flags.requireBetween("--lag", lagMs, 0, MAX_LAG_MS);
        if (!(lossPercent >= 0 && lossPercent < 100)) {
            throw new IllegalArgumentException("--loss is " + lossPercent + "; it must be at least 0 and below 100");
        }
        return LinkModel.perfect().withRoundTrip(Duration.ofMillis(lagMs)).withLoss(lossPercent / 100);
    }

    NetManager.Builder newClient(Game game) {
        NetManager.Builder client = NetManager.builder(game.protocol());
        LinkModel model = model();
        return model.equals(LinkModel.perfect())
                ? client
                : client.network(new Conditioner(Network.sockets(), model, System.nanoTime()));
    }
}
