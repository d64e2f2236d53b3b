package dev.tickwire.examples.launcher;

import dev.tickwire.examples.common.Game;
import dev.tickwire.examples.common.NoDisplayException;
import dev.tickwire.examples.common.Screen;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.transport.Address;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "With no command, opens a window on a server of its own. With no display, runs a match.")
final class WindowCommand extends GameCommand {
    private static final Set<String> EVERY_INTERFACE = Set.of("0.0.0.0", "::");

    final Screen screen;

    @Mixin
    final Serving serving;

    @Mixin
    final LinkFlags link = new LinkFlags();

    WindowCommand(Game game) {
        super(game);
        serving = new Serving(game);
        screen = game.newScreen();
    }

    @Override
    public Integer call() {
        NetManager.Builder client = link.newClient(game);
        try {
            NoDisplayException.check();
            try (NetServer server = serving.start(address -> address.withPort(0))) {
                announce(server, serving);
                Runtime.getRuntime().addShutdownHook(new Thread(server::close, "stop-server"));
                screen.open(client, ownAddress(server));
            }
            return CommandLine.ExitCode.OK;
        } catch (NoDisplayException e) {
            note(e.getMessage() + ". Bots will play a match instead.");
            return spec.root()
                    .commandLine()
                    .execute(game.name(), "match", "--lag=" + link.lagMs, "--loss=" + link.lossPercent);
        }
    }

    private static String ownAddress(NetServer server) {
        Address address = server.addresses().stream()
                .map(Address::parse)
                .filter(Address::isBuiltIn)
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException("The window needs a tcp, tls, ws or quic address in --listen"));
        String host = EVERY_INTERFACE.contains(address.host()) ? "localhost" : address.host();
        return new Address(address.scheme(), host, address.port(), address.path(), address.fingerprint()).toString();
    }
}
