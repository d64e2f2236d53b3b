package dev.tickwire.net.transport;

import static org.awaitility.Awaitility.await;

import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Link;
import dev.tickwire.net.Messages;
import dev.tickwire.net.Messages.Ask;
import dev.tickwire.net.Messages.Told;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Servers, clients and bare links on loopback, all closed after each test. */
public final class Rig implements AfterEachCallback {
    static final Duration PATIENCE = Duration.ofSeconds(40);

    private final Deque<AutoCloseable> open = new ArrayDeque<>();
    private final Network network = Network.sockets();

    /** A client, with all the messages and events it has heard. */
    record Client(NetManager net, Queue<Object> heard) {
        <T> List<T> all(Class<T> type) {
            return heard.stream().filter(type::isInstance).map(type::cast).toList();
        }

        <T> T first(Class<T> type) {
            until(() -> !all(type).isEmpty());
            return all(type).get(0);
        }

        boolean isServed() {
            return net.request(new Ask(7)).join().value().equals(new Told(7));
        }
    }

    /** The two ends of a connection. Unless a test swaps them, the near one dialed. */
    public record Pair(LinkEnd near, LinkEnd far) {}

    /** A listener without a server behind it. */
    public record Listener(Address address, Queue<LinkEnd> accepted) {
        LinkEnd next() {
            until(() -> !accepted.isEmpty());
            return accepted.remove();
        }
    }

    public static void until(Callable<Boolean> condition) {
        await().atMost(PATIENCE)
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(2))
                .until(condition);
    }

    static NetServer.Builder server(String... schemes) {
        return NetServer.builder(Messages.PROTOCOL)
                .listen(Stream.of(schemes)
                        .map(scheme -> scheme.contains(":") ? scheme : scheme + "://127.0.0.1:0")
                        .toArray(String[]::new))
                .onRequest(Ask.class, (session, ask) -> Reply.reply(new Told(ask.n())));
    }

    static NetManager.Builder client() {
        return NetManager.builder(Messages.PROTOCOL).executor(Runnable::run);
    }

    <T extends AutoCloseable> T keep(T resource) {
        open.push(resource);
        return resource;
    }

    NetServer start(NetServer.Builder server) {
        return keep(server.start());
    }

    Client connect(String address, String... fallbacks) {
        return connect(client(), address, fallbacks);
    }

    Client connect(NetManager.Builder builder, String address, String... fallbacks) {
        Client client = new Client(keep(builder.build()), new ConcurrentLinkedQueue<>());
        client.net.addEventListener(client.heard::add);
        Stream.of(Messages.Num.class, Messages.Blob.class, Messages.Rush.class, Messages.Position.class)
                .forEach(type -> client.net.addMsgListener(type, client.heard::add));
        client.net.connect(address, fallbacks);
        return client;
    }

    Socket socketTo(Address address) throws IOException {
        Socket socket = keep(new Socket(address.host(), address.port()));
        socket.setSoTimeout((int) PATIENCE.toMillis());
        socket.setTcpNoDelay(true);
        return socket;
    }

    Loop loop() {
        Loop loop = network.openLoop("rig", true);
        keep(() -> loop.close().join());
        return loop;
    }

    Listener listen(String scheme, TransportOptions options) throws IOException {
        Queue<LinkEnd> accepted = new ConcurrentLinkedQueue<>();
        Network.Listening listening = network.listen(
                Address.parse(scheme + "://127.0.0.1:0"),
                options,
                List.of(loop()),
                (link, loop, text) -> accepted.add(new LinkEnd(link, loop)));
        return new Listener(listening.address(), accepted);
    }

    LinkEnd dial(Address address, TransportOptions options) throws Exception {
        Loop loop = loop();
        CompletableFuture<LinkEnd> dialed = new CompletableFuture<>();
        loop.execute(() -> network.connect(address, options, loop, new Network.Dialer() {
            @Override
            public void onLink(Link link) {
                dialed.complete(new LinkEnd(link, loop));
            }

            @Override
            public void onFailed(CloseReason reason) {
                dialed.completeExceptionally(new AssertionError(reason));
            }
        }));
        return dialed.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    }

    public Pair pair(String scheme, TransportOptions options) throws Exception {
        Listener listener = listen(scheme, options);
        return pair(listener, listener.address(), options);
    }

    Pair pair(Listener listener, Address address, TransportOptions options) throws Exception {
        LinkEnd client = dial(address, options);
        // A QUIC server learns of the stream from its first byte.
        client.send(new byte[1]);
        LinkEnd server = listener.next();
        until(() -> server.bytes.size() == 1);
        server.bytes.reset();
        return new Pair(client, server);
    }

    @Override
    public void afterEach(ExtensionContext context) throws Exception {
        while (!open.isEmpty()) {
            open.pop().close();
        }
    }
}
