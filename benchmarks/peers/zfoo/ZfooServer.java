import com.zfoo.net.NetContext;
import com.zfoo.net.anno.PacketReceiver;
import com.zfoo.net.anno.Task;
import com.zfoo.net.core.HostAndPort;
import com.zfoo.net.core.tcp.TcpServer;
import com.zfoo.net.session.Session;
import dev.tickwire.bench.common.Control;
import dev.tickwire.bench.common.Kind;
import dev.tickwire.bench.common.Scene;
import dev.tickwire.bench.server.PeerGame;
import java.io.IOException;
import java.util.concurrent.ScheduledExecutorService;
import org.springframework.context.support.ClassPathXmlApplicationContext;

/** zfoo's TCP server, with its receiver on the I/O threads, which spares each message a hand-over. */
public final class ZfooServer extends PeerGame<Session, ZfooServer.Packet> {
    /** zfoo writes fields in the order of their names. */
    public record Packet(byte kind, byte[] payload) {}

    /** zfoo wants its receivers in a class with no parent. */
    public static final class Receiver {
        private final ZfooServer game;

        Receiver(ZfooServer game) {
            this.game = game;
        }

        @PacketReceiver(Task.NettyIO)
        public void atPacket(Session session, Packet packet) {
            game.receive(session, Kind.withId(packet.kind()), packet);
        }
    }

    private ZfooServer(Scene scene) {
        super(scene);
    }

    public static void main(String[] args) throws IOException {
        ZfooServer game = new ZfooServer(Scene.valueOf(args[0]));
        new ClassPathXmlApplicationContext("context.xml");
        NetContext.getRouter().registerPacketReceiverDefinition(new Receiver(game));
        int port = Control.freePort();
        new TcpServer(HostAndPort.valueOf(Control.HOST, port)).start();
        Control.serve(port, game::start);
    }

    @Override
    protected Packet frameOf(byte[] body) {
        return new Packet((byte) Kind.FRAME.id(), body);
    }

    @Override
    protected byte[] bodyOf(Packet packet) {
        return packet.payload();
    }

    @Override
    protected void send(Session session, Packet packet) {
        NetContext.getRouter().send(session, packet, null);
    }

    @Override
    protected ScheduledExecutorService timerOf(Session session) {
        return session.getChannel().eventLoop();
    }
}
