package dev.tickwire.bench.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.tickwire.bench.common.Control;
import dev.tickwire.bench.common.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.net.URLConnection;
import java.nio.ByteBuffer;

/** Reserves a seat over HTTP, then exchanges raw bytes, the cheapest of Colyseus's messages, over a WebSocket. */
final class ColyseusClient extends Client {
    private static final int BINARY = 0x82;
    private static final int PING = 0x89;
    private static final int PONG = 0x8A;
    /** Not zero, which the server would not trouble to undo. Its bytes are alike so that it needs no alignment. */
    private static final int MASK = 0x5A5A5A5A;

    private static final int END_OF_HEADERS = 0x0D0A0D0A;

    private static final byte JOIN_ROOM = 10;
    private static final byte ROOM_STATE = 14;
    private static final byte ROOM_STATE_PATCH = 15;
    private static final byte ROOM_DATA_BYTES = 17;

    private boolean upgraded;
    private int opcode;

    ColyseusClient(int index, Shared shared) throws IOException {
        super(index, shared);
    }

    @Override
    void greet() throws IOException {
        JsonObject seat = reserveSeat();
        String upgrade = """
                GET /%s/%s?sessionId=%s HTTP/1.1
                Host: %s
                Upgrade: websocket
                Connection: Upgrade
                Sec-WebSocket-Key: AQIDBAUGBwgJCgsMDQ4PEA==
                Sec-WebSocket-Version: 13

                """.formatted(
                        seat.get("processId").getAsString(),
                        seat.get("roomId").getAsString(),
                        seat.get("sessionId").getAsString(),
                        Control.HOST);
        out.put(upgrade.replace("\n", "\r\n").getBytes(UTF_8));
    }

    private JsonObject reserveSeat() throws IOException {
        URLConnection request = URI.create(
                        "http://%s:%d/matchmake/joinOrCreate/bench".formatted(Control.HOST, shared.port()))
                .toURL()
                .openConnection(Proxy.NO_PROXY);
        request.setRequestProperty("Content-Type", "application/json");
        request.setDoOutput(true);
        request.getOutputStream().write("{}".getBytes(UTF_8));
        try (InputStream reply = request.getInputStream()) {
            return JsonParser.parseString(new String(reply.readAllBytes(), UTF_8))
                    .getAsJsonObject();
        }
    }

    @Override
    void send(Kind kind, ByteBuffer body) {
        begin(BINARY, 2 + body.remaining());
        out.put(masked(ROOM_DATA_BYTES)).put(masked(kind.id()));
        while (body.hasRemaining()) {
            out.put(masked(body.get()));
        }
    }

    private static byte masked(int value) {
        return (byte) (value ^ MASK);
    }

    /** Every message that a scene sends fits the one-byte length. */
    private void begin(int opcode, int length) {
        out.put((byte) opcode).put((byte) (0x80 | length)).putInt(MASK);
    }

    @Override
    int readHeader(ByteBuffer in) {
        if (!upgraded) {
            for (int at = 0; at + 4 <= in.limit(); at++) {
                if (in.getInt(at) == END_OF_HEADERS) {
                    return at + 4;
                }
            }
            return -1;
        } else if (in.remaining() < 2) {
            return -1;
        }
        opcode = in.get() & 0xFF;
        int length = in.get();
        return switch (length) {
            case 126 -> in.remaining() < 2 ? -1 : in.getShort() & 0xFFFF;
            case 127 -> in.remaining() < 8 ? -1 : (int) in.getLong();
            default -> length;
        };
    }

    @Override
    void onFrame(ByteBuffer frame, long now) throws IOException {
        if (!upgraded) {
            upgraded = true;
        } else if (opcode == PING) {
            begin(PONG, 0);
        } else if (opcode != BINARY) {
            throw new IOException("The server closed the WebSocket: " + text(frame));
        } else {
            onMessage(frame, now);
        }
    }

    private void onMessage(ByteBuffer message, long now) throws IOException {
        switch (message.get()) {
            case ROOM_DATA_BYTES -> deliver(Kind.withId(message.get()), message, now);
            case ROOM_STATE_PATCH -> deliver(Kind.PATCH, message, now);
            case ROOM_STATE -> {}
            case JOIN_ROOM -> {
                begin(BINARY, 1);
                out.put(masked(JOIN_ROOM));
                joined = true;
            }
            default -> throw new IOException("The server refused: " + text(message));
        }
    }
}
