package dev.tickwire.examples.tank;

import dev.tickwire.examples.common.Flags;
import dev.tickwire.examples.common.Match;
import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.examples.tank.rules.TankSpec;
import dev.tickwire.examples.tank.server.TankServer;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.server.account.Accounts;
import dev.tickwire.server.jdbc.Database;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Bots fight one battle in each room of six. A score is the damage dealt. */
final class TankMatch implements Match<TankBot> {
    private static final int TIME_LIMIT_SECONDS = 24;
    /** All of them hash a password at once, and more would overflow that queue. */
    private static final int MAX_PLAYERS = 300;

    @Option(names = "--map", paramLabel = "NAME", description = "The battlefield. Default: ${DEFAULT-VALUE}.")
    String mapName = "highlands";

    private final List<TankBot> team = new ArrayList<>();
    private @Nullable TankServer tanks;

    @Override
    public void install(NetServer.Builder server, Setup setup) {
        Flags.requireBetween("--players", setup.players(), 1, MAX_PLAYERS);
        TankMap map = TankMap.named(mapName);
        tanks = new TankServer(
                Database.open(setup.data()),
                Accounts.builder(),
                map,
                TankSpec.standard().withTimeLimit(TIME_LIMIT_SECONDS));
        server.install(tanks);
    }

    @Override
    public TankBot newBot(NetManager net, int index, Setup setup) {
        TankBot bot = new TankBot(
                net,
                "Tank " + (index + 1),
                setup.seed() * MAX_PLAYERS + index,
                () -> team.size() == setup.players() && team.stream().allMatch(TankBot::isSeated));
        team.add(bot);
        return bot;
    }

    @Override
    public Report report(List<TankBot> bots) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("map", mapName);
        facts.put("winCamp", bots.get(0).winner());
        facts.put("refused", Objects.requireNonNull(tanks).refusedClaims());
        String fault = bots.stream()
                .map(TankBot::fault)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        return new Report(bots.stream().map(TankBot::score).toList(), facts, fault);
    }
}
