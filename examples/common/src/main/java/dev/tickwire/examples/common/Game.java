package dev.tickwire.examples.common;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.testkit.LoadBot;
import java.nio.file.Path;
import java.util.List;

/**
 * An example game, as the launcher sees it. Name the class in {@code META-INF/services} under this interface's name,
 * and make its module a dependency of the launcher.
 *
 * <p>Each command asks for new parts. A part's fields that carry picocli's {@code @Option} become flags of that
 * command, and are set before the part is used. To reject a value, throw {@link IllegalArgumentException}; to fail with
 * one line and no stack trace, throw {@link java.io.UncheckedIOException}.
 */
public interface Game {
    /** The word after {@code ./play}. */
    String name();

    /** One line for {@code --help}. */
    String summary();

    Protocol protocol();

    Host newHost();

    Screen newScreen();

    Match<?> newMatch();

    /** A bot for {@code load}, which plays on a {@link Host}'s server. By default it is one of the match's. */
    default LoadBot newLoadBot(NetManager net, int number) {
        Match<?> match = newMatch();
        return match.newBot(net, number, new Match.Setup(match.usualPlayers(), 1, Path.of("")));
    }

    /** Further subcommands, as objects that carry picocli's {@code @Command}. The launcher adds {@code --help}. */
    default List<Object> newCommands() {
        return List.of();
    }
}
