package dev.tickwire.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A Unity client on a real socket, with an encoder of its own. It fails on any frame that would harm a real one. JSON
 * is written with ' for ", to spare tests the escapes.
 */
public final class ClassicClient implements AutoCloseable {
    private final Socket socket;
    private final DataInputStream in;

    public ClassicClient(String address) throws IOException {
        URI uri = URI.create(address);
        socket = new Socket(uri.getHost(), uri.getPort());
        socket.setTcpNoDelay(true);
        socket.setSoTimeout((int) JavaProcess.PATIENCE.toMillis());
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    }

    public ClassicClient send(String name, String json) {
        byte[] rest = (name + json.replace('\'', '"')).getBytes(UTF_8);
        ByteBuffer frame = ByteBuffer.allocate(4 + rest.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort((short) (2 + rest.length))
                .putShort((short) name.length())
                .put(rest);
        try {
            socket.getOutputStream().write(frame.array());
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The next frame's body. Its name is in {@code protoName}. */
    public JsonObject next() {
        try {
            int length = Short.reverseBytes(in.readShort());
            int nameLength = Short.reverseBytes(in.readShort());
            String name = new String(in.readNBytes(nameLength), UTF_8);
            String text = new String(in.readNBytes(length - 2 - nameLength), UTF_8);
            JsonObject body = JsonParser.parseString(text).getAsJsonObject();
            assertThat((2 + length) % 4).as("bytes past a multiple of 4").isZero();
            assertThat(body.get("protoName").getAsString()).isEqualTo(name);
            assertThat(text).doesNotContain(":null", "NaN", "Infinity");
            return body;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The next frame must have this name, and at least these fields at every level. */
    public ClassicClient expect(String name, String fields) {
        JsonObject body = next();
        assertThat(body.get("protoName").getAsString())
                .as("the name of " + body)
                .isEqualTo(name);
        assertThat(covers(body, JsonParser.parseString(fields)))
                .as(body + " has " + fields)
                .isTrue();
        return this;
    }

    /** Sends a request whose reply must be the next frame. */
    public ClassicClient ask(String name, String json, String replyFields) {
        return send(name, json).expect(name, replyFields);
    }

    /** Whether the server closes the connection without another frame. */
    public boolean isClosedByServer() throws IOException {
        return in.read() < 0;
    }

    private static boolean covers(@Nullable JsonElement actual, JsonElement wanted) {
        if (wanted instanceof JsonObject fields && actual instanceof JsonObject object) {
            return fields.keySet().stream().allMatch(key -> covers(object.get(key), fields.get(key)));
        } else if (wanted instanceof JsonArray items && actual instanceof JsonArray array) {
            return array.size() == items.size()
                    && IntStream.range(0, items.size()).allMatch(i -> covers(array.get(i), items.get(i)));
        }
        return wanted.equals(actual);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
