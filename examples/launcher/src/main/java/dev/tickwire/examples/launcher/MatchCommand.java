package dev.tickwire.examples.launcher;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.tickwire.examples.common.Bot;
import dev.tickwire.examples.common.Flags;
import dev.tickwire.examples.common.Game;
import dev.tickwire.examples.common.Match;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.testkit.LinkModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "match", description = "Bots play one short match over loopback sockets. Prints the scores.")
final class MatchCommand extends GameCommand {
    private static final int MAX_PLAYERS = 10_000;
    private static final Duration LONGEST_STANDSTILL = Duration.ofMinutes(1);
    private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

    enum Transport {
        TCP,
        TLS,
        WS,
        QUIC;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    final Match<?> match;

    @Option(names = "--players", paramLabel = "N", description = "How many bots. Default: ${DEFAULT-VALUE}.")
    int players;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Seeds the game, the bots and the faults. Default: ${DEFAULT-VALUE}.")
    long seed = 1;

    @Option(
            names = "--transport",
            paramLabel = "NAME",
            description = "${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
    Transport transport = Transport.TCP;

    @Mixin
    final LinkFlags link = new LinkFlags();

    @Option(names = "--cuts", paramLabel = "N", description = "Breaks a bot's connection this many times in all.")
    int cuts;

    @Option(names = "--json", description = "Prints one JSON object.")
    boolean json;

    MatchCommand(Game game) {
        super(game);
        match = game.newMatch();
        players = match.usualPlayers();
    }

    @Override
    public Integer call() throws IOException {
        Flags.requireBetween("--players", players, 1, MAX_PLAYERS);
        Flags.requireAtLeast("--cuts", cuts, 0);
        LinkModel model = link.model();
        Path data = Files.createTempDirectory("tickwire-match");
        try {
            return play(match, new Match.Setup(players, seed, data), model);
        } finally {
            try (Stream<Path> files = Files.walk(data)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    private <B extends Bot> int play(Match<B> match, Match.Setup setup, LinkModel model) throws IOException {
        NetServer.Builder builder = NetServer.builder(game.protocol()).listen(transport + "://localhost:0");
        match.install(builder, setup);
        try (NetServer server = builder.start();
                BotTeam<B> team = new BotTeam<>(game.protocol(), model, seed)) {
            long began = System.nanoTime();
            for (int i = 0; i < players; i++) {
                int index = i;
                team.add(server.address(), net -> match.newBot(net, index, setup));
            }
            team.playToTheEnd(cuts, LONGEST_STANDSTILL);
            double seconds = Math.round((System.nanoTime() - began) / 1e7) / 100.0;
            Match.Report report = match.report(team.bots());
            print(report, facts(report, team, seconds));
            if (team.cuts() < cuts) {
                note("The match ended after " + team.cuts() + " of the " + cuts + " cuts");
            }
            if (report.fault() != null) {
                note(report.fault());
            }
            return report.fault() == null ? CommandLine.ExitCode.OK : CommandLine.ExitCode.SOFTWARE;
        }
    }

    private Map<String, Object> facts(Match.Report report, BotTeam<?> team, double seconds) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("game", game.name());
        facts.put("players", players);
        facts.put("seed", seed);
        facts.put("transport", transport.toString());
        facts.put("lagMs", link.lagMs);
        facts.put("lossPercent", link.lossPercent);
        facts.put("cuts", team.cuts());
        facts.put("resumes", team.resumes());
        facts.put("seconds", seconds);
        facts.putAll(report.facts());
        return facts;
    }

    private void print(Match.Report report, Map<String, Object> facts) {
        List<Match.Score> scores = report.scores().stream()
                .sorted(Comparator.comparingLong(Match.Score::score).reversed())
                .toList();
        if (json) {
            facts.put("scores", scores);
            facts.put("fault", report.fault());
            out().println(GSON.toJson(facts));
            return;
        }
        facts.forEach((name, value) -> out().printf(Locale.ROOT, "%-12s %s%n", name, value));
        out().println();
        for (int i = 0; i < scores.size(); i++) {
            out().printf(
                            Locale.ROOT,
                            "%3d. %-20s %6d%n",
                            i + 1,
                            scores.get(i).name(),
                            scores.get(i).score());
        }
    }
}
