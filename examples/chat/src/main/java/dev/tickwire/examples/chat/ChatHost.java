package dev.tickwire.examples.chat;

import dev.tickwire.examples.chat.Chat.Topic;
import dev.tickwire.examples.common.Flags;
import dev.tickwire.examples.common.Host;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.transport.Address;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The chat's server, and the web page for its first {@code ws} listener. */
final class ChatHost implements Host {
    @Option(names = "--page-port", paramLabel = "PORT", description = "The port of the web page. Default: a free one.")
    int pagePort;

    private volatile @Nullable PageServer page;

    @Override
    public void install(NetServer.Builder server, Path data) {
        Flags.requireBetween("--page-port", pagePort, 0, 65_535);
        server.room("chat", Topic.class, ChatRoom::new).format("line", new LineFormat());
        server.onStop(this::stopPage);
    }

    @Override
    public List<String> usualAddresses() {
        return List.of("tcp://localhost:7777", "ws://localhost:7778", "line://localhost:7779");
    }

    @Override
    public void onListening(NetServer server) {
        server.addresses().stream()
                .map(Address::parse)
                .filter(address -> address.scheme().equals("ws"))
                .findFirst()
                .ifPresent(this::startPage);
    }

    private void startPage(Address webSocket) {
        PageServer started = new PageServer(webSocket, pagePort);
        page = started;
        System.err.println("The chat page is at " + started.url());
    }

    private void stopPage() {
        PageServer running = page;
        if (running != null) {
            running.close();
        }
    }
}
