package dev.tickwire.examples.brawl;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.examples.brawl.client.BrawlScene;
import dev.tickwire.examples.brawl.rules.Brawl;
import dev.tickwire.examples.brawl.rules.Rules;
import dev.tickwire.examples.brawl.server.Field;
import dev.tickwire.examples.common.Game;
import dev.tickwire.examples.common.Host;
import dev.tickwire.examples.common.Match;
import dev.tickwire.examples.common.Screen;
import dev.tickwire.net.NetServer;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** Brawl, for the launcher. */
public final class BrawlGame implements Game {
    @Override
    public String name() {
        return "brawl";
    }

    @Override
    public String summary() {
        return "A sword fight on a field that the server owns.";
    }

    @Override
    public Protocol protocol() {
        return Brawl.PROTOCOL;
    }

    @Override
    public Host newHost() {
        return new BrawlHost();
    }

    @Override
    public Screen newScreen() {
        return BrawlScene::open;
    }

    @Override
    public Match<?> newMatch() {
        return new BrawlMatch();
    }

    private static final class BrawlHost implements Host {
        @Option(
                names = "--bots",
                paramLabel = "N",
                description = "How many fighters the server plays itself. Default: ${DEFAULT-VALUE}.")
        int bots = 23;

        @Override
        public void install(NetServer.Builder server, Path data) {
            if (bots < 0 || bots >= Rules.CAPACITY) {
                throw new IllegalArgumentException(
                        "--bots is " + bots + "; it must be from 0 to " + (Rules.CAPACITY - 1));
            }
            server.room(Brawl.ROOM, () -> new Field(bots, System.nanoTime()));
        }
    }
}
