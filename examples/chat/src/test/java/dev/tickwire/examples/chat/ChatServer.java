package dev.tickwire.examples.chat;

import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A chat server on real sockets, and Java clients of it. */
final class ChatServer implements AutoCloseable {
    record Client(NetManager net, List<String> lines) {}

    final NetServer server;
    private final List<NetManager> clients = new ArrayList<>();

    /** Listens on tcp, and then on the other schemes. */
    ChatServer(String... schemes) {
        NetServer.Builder builder = NetServer.builder(Chat.PROTOCOL).listen("tcp://localhost:0");
        List.of(schemes).forEach(scheme -> builder.listen(scheme + "://localhost:0"));
        new ChatHost().install(builder, Path.of("unused"));
        server = builder.start();
    }

    Client join(String room, String name) {
        NetManager net =
                NetManager.builder(Chat.PROTOCOL).executor(Runnable::run).build();
        clients.add(net);
        List<String> lines = new CopyOnWriteArrayList<>();
        Transcript.TYPES.forEach(type -> net.addMsgListener(type, message -> lines.add(Transcript.line(message))));
        net.connect(server.address());
        net.join(Chat.join(room, name)).join().value();
        return new Client(net, lines);
    }

    @Override
    public void close() {
        clients.forEach(NetManager::close);
        server.close();
    }
}
