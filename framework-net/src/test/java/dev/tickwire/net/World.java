package dev.tickwire.net;

import static java.time.Duration.ofMillis;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Session;
import dev.tickwire.net.Messages.Ask;
import dev.tickwire.net.Messages.Told;
import dev.tickwire.net.room.RoomEvent;
import dev.tickwire.net.testkit.Conditioner;
import dev.tickwire.net.testkit.LinkModel;
import dev.tickwire.net.testkit.TestHost;
import dev.tickwire.net.testkit.TestNetwork;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A server and its clients in virtual time, each with a log of all that its game code was told. */
public final class World {
    public static final LinkModel LAGGY = LinkModel.perfect().withRoundTrip(ofMillis(100));

    public final TestNetwork network;
    public final TestHost serverHost;
    /** The server's messages, with "connected", "interrupted", "resumed" and close reasons among them. */
    public final List<Object> log = new ArrayList<>();

    public NetServer server;

    public World(long seed) {
        network = TestNetwork.seeded(seed);
        serverHost = network.host();
    }

    public World() {
        this(1);
    }

    /** Starts a server that logs messages and answers {@link Ask}. */
    public World serve(Consumer<NetServer.Builder> more) {
        return serveOnly(Messages.PROTOCOL, builder -> {
            builder.onRequest(Ask.class, (session, ask) -> {
                log.add(ask);
                return Reply.reply(new Told(ask.n()));
            });
            more.accept(builder);
        });
    }

    public World serve() {
        return serve(builder -> {});
    }

    public World serveOnly(Protocol protocol, Consumer<NetServer.Builder> more) {
        server = NetServer.builder(protocol)
                .network(serverHost)
                .listen("tcp://server:1", "quic://server:1")
                .onMessage(Object.class, (session, message) -> log.add(message))
                .onConnect(session -> log.add("connected"))
                .onInterrupt(session -> log.add("interrupted"))
                .onResume(session -> log.add("resumed"))
                .onClose((session, reason) -> log.add(reason))
                .install(more)
                .start();
        return this;
    }

    public Client client(Protocol protocol, LinkModel model, Consumer<NetManager.Builder> more) {
        return new Client(protocol, model, more);
    }

    public Client client(LinkModel model) {
        return client(Messages.PROTOCOL, model, builder -> {});
    }

    /** A client that both sides know to be connected. */
    public Client connected(LinkModel model) {
        return client(model).connect("tcp");
    }

    public Client connected() {
        return connected(LAGGY);
    }

    public <T> List<T> got(Class<T> type) {
        return only(log, type);
    }

    public static <T> List<T> only(List<?> log, Class<T> type) {
        return log.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public final class Client {
        public final TestHost host = network.host();
        public final Conditioner link;
        public final NetManager net;
        /** Messages and events, in order. */
        public final List<Object> log = new ArrayList<>();

        public Session session;

        Client(Protocol protocol, LinkModel model, Consumer<NetManager.Builder> more) {
            link = network.link(host, model);
            NetManager.Builder builder =
                    NetManager.builder(protocol).network(link).executor(Runnable::run);
            more.accept(builder);
            net = builder.build();
            net.addMsgListener(Object.class, log::add);
            net.addEventListener(log::add);
        }

        public Client connect(String scheme) {
            List<Session> before = server.sessions();
            net.connect(scheme + "://server:1");
            network.await(() -> server.sessions().size() > before.size());
            session = server.sessions().stream()
                    .filter(each -> !before.contains(each))
                    .findAny()
                    .orElseThrow();
            network.advance(ofMillis(1));
            return this;
        }

        public <T> List<T> got(Class<T> type) {
            return only(log, type);
        }

        public List<NetEvent> events() {
            return got(NetEvent.class);
        }

        /** The log without what rooms add to it. */
        public List<Object> gameLog() {
            return log.stream().filter(entry -> !(entry instanceof RoomEvent)).toList();
        }

        public CloseReason awaitEnd() {
            network.await(() -> !got(NetEvent.Closed.class).isEmpty()
                    || !got(NetEvent.ConnectFailed.class).isEmpty());
            return log.get(log.size() - 1) instanceof NetEvent.Closed closed
                    ? closed.reason()
                    : ((NetEvent.ConnectFailed) log.get(log.size() - 1)).reason();
        }
    }
}
