package dev.tickwire.examples.brawl;

import dev.tickwire.examples.brawl.rules.Brawl;
import dev.tickwire.examples.brawl.rules.Messages.Standings;
import dev.tickwire.examples.brawl.rules.Rules;
import dev.tickwire.examples.brawl.server.Field;
import dev.tickwire.examples.common.Match;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Option;

/** Bots on clients of their own fight for a set time. The score is knockouts. */
final class BrawlMatch implements Match<BrawlBot> {
    @Option(names = "--seconds", paramLabel = "S", description = "How long they fight. Default: ${DEFAULT-VALUE}.")
    int seconds = 15;

    private final CompletableFuture<Field> opened = new CompletableFuture<>();

    @Override
    public int usualPlayers() {
        return 8;
    }

    @Override
    public void install(NetServer.Builder server, Setup setup) {
        if (setup.players() > Rules.CAPACITY) {
            throw new IllegalArgumentException(
                    "--players is " + setup.players() + "; the field holds " + Rules.CAPACITY);
        }
        if (seconds < 1) {
            throw new IllegalArgumentException("--seconds is " + seconds + "; it must be at least 1");
        }
        server.room(Brawl.ROOM, () -> {
            Field field = new Field(0, setup.seed());
            opened.complete(field);
            return field;
        });
    }

    @Override
    public BrawlBot newBot(NetManager net, int index, Setup setup) {
        return new BrawlBot(net, "Bot " + (index + 1), setup.seed() + index, Duration.ofSeconds(seconds));
    }

    @Override
    public Report report(List<BrawlBot> bots) {
        Field field = opened.join();
        Standings standings = CompletableFuture.supplyAsync(() -> field.standings(bots.size()), field)
                .join();
        return new Report(
                standings.getBestList().stream()
                        .map(line -> new Score(line.getName(), line.getKnockouts()))
                        .toList(),
                Map.of("hits", bots.stream().mapToInt(BrawlBot::hits).sum()),
                standings.getFighters() == bots.size() ? null : "Some bots lost their place on the field");
    }
}
