package dev.tickwire.examples.snake;

import dev.tickwire.examples.common.Match;
import dev.tickwire.examples.snake.room.SnakeRoom;
import dev.tickwire.examples.snake.rules.Order;
import dev.tickwire.examples.snake.rules.Settings;
import dev.tickwire.examples.snake.rules.SnakeWorld;
import dev.tickwire.lockstep.CmdModule;
import dev.tickwire.lockstep.Desync;
import dev.tickwire.lockstep.LockstepOptions;
import dev.tickwire.lockstep.LockstepRoom;
import dev.tickwire.lockstep.sim.Checksum;
import dev.tickwire.lockstep.sim.Rules;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.room.Join;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A match between bots, which passes if every one of them ends in the same state. */
final class SnakeMatch implements Match<SnakeBot> {
    enum Mode {
        OPTIMISTIC,
        STRICT
    }

    @Option(names = "--frames", paramLabel = "N", description = "The match's length. Default: ${DEFAULT-VALUE}.")
    int frames = 250;

    @Option(names = "--tick-ms", paramLabel = "N", description = "A frame's length. Default: ${DEFAULT-VALUE}.")
    long tickMs = Settings.TICK.toMillis();

    @Option(names = "--mode", paramLabel = "MODE", description = "optimistic (the default) or strict.")
    Mode mode = Mode.OPTIMISTIC;

    @Option(
            names = "--delay",
            paramLabel = "N",
            description = "How many frames later a strict match runs a command. Default: ${DEFAULT-VALUE}.")
    int delay = 4;

    @Option(names = "--predict", description = "The bots run ahead of the server, and roll back.")
    boolean predict;

    @Option(names = "--record", paramLabel = "FILE", description = "Writes a replay.")
    @Nullable
    Path record;

    @Mixin
    final ArenaFlags arena = new ArenaFlags();

    /** The room repairs a client that goes astray, so the last checksums alone would not show it. */
    private final List<Desync> desyncs = new CopyOnWriteArrayList<>();

    @Override
    public void install(NetServer.Builder server, Setup setup) {
        Rules<?, ?, ?> rules = SnakeWorld.RULES.settings(arena.settings(setup.players(), frames));
        LockstepOptions optimistic = LockstepOptions.defaults()
                .tick(Duration.ofMillis(tickMs))
                .seed(setup.seed())
                .simulate(true);
        LockstepOptions options = mode == Mode.STRICT ? optimistic.strict(delay) : optimistic;
        server.room(SnakeRoom.TIMED, () -> new LockstepRoom(rules, setup.players(), options) {
            @Override
            protected void onDesync(Desync desync) {
                desyncs.add(desync);
            }
        });
    }

    @Override
    public SnakeBot newBot(NetManager net, int index, Setup setup) {
        SnakeBot bot = new SnakeBot(net, Join.orCreate(SnakeRoom.TIMED).withName("Bot " + (index + 1)));
        bot.cmd().predict(predict);
        if (index == 0 && record != null) {
            try {
                bot.cmd().record(record);
            } catch (IOException e) {
                throw new UncheckedIOException("Cannot write the replay " + record + ": " + e, e);
            }
        }
        return bot;
    }

    @Override
    public Report report(List<SnakeBot> bots) {
        CmdModule<Order, SnakeWorld> first = bots.get(0).cmd();
        List<String> checksums =
                bots.stream().map(bot -> Checksum.hex(bot.cmd().checksum())).toList();
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("mode", mode.name().toLowerCase(Locale.ROOT));
        facts.put("predict", predict);
        facts.put("frames", first.frame());
        facts.put("checksums", checksums);
        List<Score> scores = first.confirmed().standings().lines().stream()
                .map(line -> new Score(line.name(), line.score()))
                .toList();
        if (!desyncs.isEmpty()) {
            return new Report(scores, facts, desyncs.get(0).toString());
        }
        return new Report(scores, facts, checksums.stream().distinct().count() == 1 ? null : "The checksums differ");
    }
}
