package dev.tickwire.examples.chat;

import dev.tickwire.examples.chat.Chat.Said;
import dev.tickwire.examples.chat.Chat.Say;
import dev.tickwire.examples.common.Bot;
import dev.tickwire.examples.common.Flags;
import dev.tickwire.examples.common.Match;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.room.JoinedRoom;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import picocli.CommandLine.Option;

/** Bots count aloud in one room. All must hear every number once, in the same order. */
final class ChatMatch implements Match<ChatMatch.Talker> {
    private static final int MAX_LINES = 1000;

    @Option(
            names = "--lines",
            paramLabel = "N",
            description = "How many lines each bot says. Default: ${DEFAULT-VALUE}.")
    int lines = 100;

    @Override
    public void install(NetServer.Builder server, Setup setup) {
        if (setup.players() > ChatRoom.CAPACITY) {
            throw new IllegalArgumentException(
                    "--players is " + setup.players() + "; a room holds " + ChatRoom.CAPACITY);
        }
        Flags.requireBetween("--lines", lines, 1, MAX_LINES);
        new ChatHost().install(server, setup.data());
    }

    @Override
    public Talker newBot(NetManager net, int index, Setup setup) {
        return new Talker(net, "Bot " + (index + 1), setup.players(), setup.seed() + index);
    }

    @Override
    public Report report(List<Talker> bots) {
        List<Said> transcript = bots.get(0).heard;
        boolean agreed = bots.stream().allMatch(bot -> bot.heard.equals(transcript) && bot.heardItselfCount());
        return new Report(
                bots.stream().map(bot -> new Score(bot.name, bot.heard.size())).toList(),
                Map.of("lines", transcript.size()),
                agreed ? null : "The bots did not all hear every line once and in order");
    }

    final class Talker implements Bot {
        private static final long LONGEST_PAUSE_NANOS = 40_000_000;

        private final NetManager net;
        private final String name;
        private final int players;
        private final SplittableRandom random;
        private final List<Said> heard = new ArrayList<>();
        private int said;
        private long nextLineAt;

        Talker(NetManager net, String name, int players, long seed) {
            this.net = net;
            this.name = name;
            this.players = players;
            this.random = new SplittableRandom(seed);
            this.nextLineAt = net.nowNanos();
            net.addMsgListener(Said.class, heard::add);
            net.join(Chat.join("match", name));
        }

        @Override
        public void update() {
            JoinedRoom room = net.room();
            if (room != null && room.members().size() == players && said < lines && net.nowNanos() >= nextLineAt) {
                net.send(new Say(Integer.toString(++said)));
                nextLineAt = net.nowNanos() + random.nextLong(LONGEST_PAUSE_NANOS);
            }
        }

        @Override
        public double progress() {
            return (double) heard.size() / (players * lines);
        }

        boolean heardItselfCount() {
            List<Said> counting = IntStream.rangeClosed(1, lines)
                    .mapToObj(number -> new Said(name, Integer.toString(number)))
                    .toList();
            return heard.stream()
                    .filter(line -> line.name().equals(name))
                    .toList()
                    .equals(counting);
        }
    }
}
