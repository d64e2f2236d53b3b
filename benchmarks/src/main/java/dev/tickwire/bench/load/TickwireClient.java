package dev.tickwire.bench.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickwire.bench.common.Kind;
import dev.tickwire.bench.common.Varint;
import dev.tickwire.bench.server.TickwireServer;
import dev.tickwire.core.message.MessageType;
import dev.tickwire.net.NetManager;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;

/** Sends what a {@code NetManager} with default settings would, at a small part of the cost. See docs/wire.md. */
final class TickwireClient extends Client {
    private static final int HELLO = 0;
    private static final int WELCOME = 1;
    private static final int CLOSE = 2;
    private static final int ACK = 3;
    private static final int PING = 4;
    private static final int PONG = 5;
    private static final int REQUEST = 6;
    private static final int REPLY = 7;
    private static final int REFUSAL = 8;
    private static final int FIRST_MESSAGE = 16;

    private static final int ACK_BYTES = 32 << 10;
    private static final long HEARTBEAT = 2_000_000_000;
    private static final long PONG_PATIENCE = 100_000_000;
    private static final byte BODY_TAG = 0x0A;

    /** Both sides have the same types, and so the same ids. */
    private static final List<String> OFFER = typeNames();

    private static final int ECHO = idOf("Echo");
    private static final int STATE = idOf("State");
    private static final int INPUT = idOf("lockstep.Input");

    private long lastFrame;
    private long received;
    private long acknowledged;
    private int bytesToAcknowledge;
    private long pingAt = Long.MAX_VALUE;
    private long pongAt = Long.MAX_VALUE;
    private long owedEcho;
    private long owedSince;

    TickwireClient(int index, Shared shared) throws IOException {
        super(index, shared);
    }

    private static List<String> typeNames() {
        try (NetManager model = NetManager.builder(TickwireServer.PROTOCOL).build()) {
            return model.protocol().types().stream().map(MessageType::name).toList();
        }
    }

    private static int idOf(String name) {
        return FIRST_MESSAGE + OFFER.indexOf(name);
    }

    @Override
    void greet() {
        // The wire's version, no token, the first attempt, nothing received, no game version.
        ByteBuffer hello = ByteBuffer.allocate(4096).put(new byte[] {1, 0, 1, 0, 0});
        Varint.put(Varint.put(hello, 1 << 20), OFFER.size());
        OFFER.forEach(name -> Varint.put(hello, name.length()).put(name.getBytes(UTF_8)));
        begin(HELLO, hello.position()).put(hello.flip());
    }

    @Override
    void send(Kind kind, ByteBuffer body) {
        int size = body.remaining();
        if (kind == Kind.INPUT) {
            // For the next frame, to run exactly once.
            long head = (lastFrame + 1) * 16;
            Varint.put(begin(INPUT, Varint.size(head) + size), head).put(body);
        } else {
            begin(kind == Kind.ECHO ? ECHO : STATE, 1 + Varint.size(size) + size)
                    .put(BODY_TAG);
            Varint.put(out, size).put(body);
        }
    }

    private void send(String type, byte[] body) {
        begin(idOf(type), body.length).put(body);
    }

    private ByteBuffer begin(int type, int bodySize) {
        return Varint.put(out, 1L + bodySize).put((byte) type);
    }

    @Override
    int readHeader(ByteBuffer in) {
        return (int) Varint.get(in);
    }

    @Override
    void onFrame(ByteBuffer frame, long now) throws IOException {
        int type = (int) Varint.get(frame);
        if (type >= REQUEST) {
            received++;
            bytesToAcknowledge += frame.remaining() + 2;
        }
        switch (type) {
            case WELCOME -> onWelcome(now);
            case REPLY -> joined = true;
            case ACK, PONG -> {}
            case PING -> {
                owedEcho = Varint.get(frame);
                owedSince = now;
                pongAt = now - lastWrite < PONG_PATIENCE ? now + PONG_PATIENCE : now;
            }
            case CLOSE, REFUSAL -> throw new IOException("The server refused: " + text(frame));
            default -> onMessage(OFFER.get(type - FIRST_MESSAGE), frame, now);
        }
    }

    private void onWelcome(long now) {
        pingAt = now;
        if (shared.scene().hasRooms()) {
            byte[] join = ("{\"target\":\"" + TickwireServer.ROOM + "\"}").getBytes(UTF_8);
            begin(REQUEST, 2 + join.length)
                    .put((byte) 1)
                    .put((byte) idOf("tw.Join"))
                    .put(join);
        } else {
            joined = true;
        }
    }

    private void onMessage(String type, ByteBuffer body, long now) throws IOException {
        switch (type) {
            case "Echo" -> deliver(Kind.ECHO, unwrap(body), now);
            case "State" -> deliver(Kind.STATE, unwrap(body), now);
            case "tw.Entities" -> deliver(Kind.PATCH, body, now);
            case "lockstep.Frame" -> {
                int start = body.position();
                lastFrame = Varint.get(body);
                deliver(Kind.FRAME, body.position(start), now);
                if (lastFrame % Checks.FRAMES_PER_REPORT == 0) {
                    send("lockstep.Report", Checks.report(lastFrame));
                }
            }
            case "lockstep.Want" -> send("lockstep.Chunk", Checks.snapshot(body));
            case "lockstep.End", "tw.Left" -> throw new IOException("The server ended the match with " + type);
            default -> {} // News of the room, which a game would show.
        }
    }

    /** Moves to the one field of a protobuf message. */
    private static ByteBuffer unwrap(ByteBuffer message) {
        message.get();
        Varint.get(message);
        return message;
    }

    @Override
    void keepAlive(long now) {
        if (out.position() == 0 && now < pingAt && now < pongAt && bytesToAcknowledge < ACK_BYTES) {
            return;
        }
        if (pongAt != Long.MAX_VALUE) {
            control(PONG, owedEcho, (now - owedSince) / 1000, now / 1000);
            pongAt = Long.MAX_VALUE;
        }
        if (now >= pingAt - HEARTBEAT / 8) {
            control(PING, now / 1000);
            pingAt = now + HEARTBEAT;
        }
        if (received > acknowledged) {
            Varint.put(begin(ACK, Varint.size(received)), received);
            acknowledged = received;
            bytesToAcknowledge = 0;
        }
    }

    private void control(int type, long... fields) {
        int start = out.position();
        begin(type, 0);
        for (long field : fields) {
            Varint.put(out, field);
        }
        out.put(start, (byte) (out.position() - start - 1));
    }
}
