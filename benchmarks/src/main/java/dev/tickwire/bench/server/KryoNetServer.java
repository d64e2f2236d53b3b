package dev.tickwire.bench.server;

import com.esotericsoftware.kryonet.Connection;
import com.esotericsoftware.kryonet.Listener;
import com.esotericsoftware.kryonet.Server;
import com.esotericsoftware.minlog.Log;
import dev.tickwire.bench.common.Control;
import dev.tickwire.bench.common.Kind;
import dev.tickwire.bench.common.Scene;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;

/** KryoNet over TCP, with a registered class and a thread for the ticks. Its argument is the scene. */
public final class KryoNetServer extends PeerGame<Connection, KryoNetServer.Packet> {
    public static final int PACKET_ID = 20;

    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();

    /** Kryo writes fields in the order of their names. */
    public static final class Packet {
        public byte kind;
        public byte[] payload = {};
    }

    private KryoNetServer(Scene scene) {
        super(scene);
    }

    public static void main(String[] args) throws IOException {
        KryoNetServer game = new KryoNetServer(Scene.valueOf(args[0]));
        Log.WARN();
        Server server = new Server();
        server.getKryo().register(Packet.class, PACKET_ID);
        server.getKryo().register(byte[].class);
        server.addListener(new Listener() {
            @Override
            public void received(Connection connection, Object message) {
                if (message instanceof Packet packet) {
                    game.receive(connection, Kind.withId(packet.kind), packet);
                }
            }
        });
        int port = Control.freePort();
        server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), null);
        server.start();
        Control.serve(port, game::start);
    }

    @Override
    protected Packet frameOf(byte[] body) {
        Packet packet = new Packet();
        packet.kind = (byte) Kind.FRAME.id();
        packet.payload = body;
        return packet;
    }

    @Override
    protected byte[] bodyOf(Packet packet) {
        return packet.payload;
    }

    @Override
    protected void send(Connection connection, Packet packet) {
        connection.sendTCP(packet);
    }

    @Override
    protected ScheduledExecutorService timerOf(Connection connection) {
        return timer;
    }
}
