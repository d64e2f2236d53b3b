package dev.tickwire.examples.launcher;

import dev.tickwire.examples.common.Game;
import dev.tickwire.examples.common.NoDisplayException;
import dev.tickwire.examples.launcher.soak.SoakCommand;
import dev.tickwire.net.transport.Address;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** What {@code ./play} and {@code tickwire-examples.jar} run. */
@Command(
        name = "play",
        description = "Runs Tickwire's example games.",
        synopsisSubcommandLabel = "GAME [COMMAND]",
        commandListHeading = "%nGames:%n",
        footer = "%n./play GAME --help lists a game's commands. ./play bench runs the benchmarks.")
public final class Main {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    private Main() {}

    public static void main(String[] args) {
        System.exit(commandLine(installedGames()).execute(args));
    }

    static List<Game> installedGames() {
        return ServiceLoader.load(Game.class).stream()
                .map(ServiceLoader.Provider::get)
                .sorted(Comparator.comparing(Game::name))
                .toList();
    }

    static CommandLine commandLine(List<Game> games) {
        return commandLine(games, System.getenv());
    }

    static CommandLine commandLine(List<Game> games, Map<String, String> environment) {
        CommandLine play = new CommandLine(new Main());
        games.forEach(game -> play.addSubcommand(game.name(), commandsOf(game, environment)));
        play.addSubcommand(new SoakCommand());
        return play.registerConverter(Address.class, Main::address)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setUsageHelpWidth(100)
                .setExecutionStrategy(Main::run)
                .setParameterExceptionHandler((error, args) -> badUsage(error))
                .setExecutionExceptionHandler((error, command, parsed) -> failed(error, command));
    }

    private static CommandLine commandsOf(Game game, Map<String, String> environment) {
        WindowCommand window = new WindowCommand(game);
        ServerCommand server = new ServerCommand(game);
        JoinCommand join = new JoinCommand(game);
        MatchCommand match = new MatchCommand(game);
        CommandLine serve = withFlagsOf(server, server.serving.host);
        serve.getCommandSpec().preprocessor(new EnvironmentFlags(environment));
        CommandLine commands = withFlagsOf(window, window.serving.host, window.screen)
                .addSubcommand(serve)
                .addSubcommand(withFlagsOf(join, join.screen))
                .addSubcommand(withFlagsOf(match, match.match))
                .addSubcommand(withFlagsOf(new LoadCommand(game)));
        game.newCommands().forEach(commands::addSubcommand);
        commands.getCommandSpec().usageMessage().header(game.summary());
        return commands;
    }

    private static CommandLine withFlagsOf(Object command, Object... parts) {
        CommandSpec spec = CommandSpec.forAnnotatedObject(command);
        for (int i = 0; i < parts.length; i++) {
            spec.addMixin("part" + i, CommandSpec.forAnnotatedObjectLenient(parts[i]));
        }
        spec.usageMessage().sortOptions(false).sortSynopsis(false);
        return new CommandLine(spec);
    }

    private static Address address(String text) {
        try {
            return Address.parse(text);
        } catch (IllegalArgumentException e) {
            throw new TypeConversionException(e.getMessage());
        }
    }

    private static int run(ParseResult play) {
        if (!play.hasSubcommand() && !play.isUsageHelpRequested()) {
            CommandLine root = play.commandSpec().commandLine();
            root.usage(root.getErr());
            return ExitCode.USAGE;
        }
        ParseResult game = play.subcommand();
        // A flag before the subcommand would be taken as the window's, and then ignored.
        if (game != null && game.hasSubcommand() && !game.matchedOptions().isEmpty() && !game.isUsageHelpRequested()) {
            CommandSpec last = game.subcommand().commandSpec();
            throw new ParameterException(last.commandLine(), "Put the options after \"" + last.name() + "\"");
        }
        return new CommandLine.RunLast().execute(play);
    }

    private static int badUsage(ParameterException error) {
        CommandLine command = error.getCommandLine();
        String hint = error instanceof UnmatchedArgumentException unmatched
                        && !unmatched.getSuggestions().isEmpty()
                ? "did you mean " + unmatched.getSuggestions().get(0) + "?"
                : "see " + command.getCommandSpec().qualifiedName() + " --help";
        return complain(command, error.getMessage() + " (" + hint + ")", ExitCode.USAGE);
    }

    private static int failed(Exception error, CommandLine command) throws Exception {
        if (error instanceof IllegalArgumentException) {
            return complain(command, String.valueOf(error.getMessage()), ExitCode.USAGE);
        }
        if (error instanceof IOException
                || error instanceof UncheckedIOException
                || error instanceof NoDisplayException) {
            // The message of such an exception is often only the file's name.
            String why = error instanceof FileSystemException
                    ? error.getClass().getSimpleName() + ": " + error.getMessage()
                    : String.valueOf(error.getMessage());
            return complain(command, why, ExitCode.SOFTWARE);
        }
        throw error;
    }

    private static int complain(CommandLine command, String line, int status) {
        command.getErr().println("play: " + line);
        return status;
    }
}
