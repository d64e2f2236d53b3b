package dev.tickwire.net.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.message.Request;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.RawPeer;
import dev.tickwire.net.World;
import dev.tickwire.testing.ClassicClient;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The format with a game of plain records. The tank game's tests cover protobuf. */
class ClassicFormatTest {
    private static final Protocol PROTOCOL = Protocol.builder()
            .add(Dress.class, Enter.class, Modern.class)
            .name(Dress.class, "MsgDress")
            .build();

    private final ClassicFormat format =
            ClassicFormat.of(PROTOCOL, Dress.class, Enter.class).withFarewell(reason -> new Enter("", 7));
    private final List<Dress> heard = new CopyOnWriteArrayList<>();
    private NetServer server;
    private ClassicClient client;

    enum Colour {
        RED,
        BLUE
    }

    record Hat(String label, Boolean worn) {}

    @SuppressWarnings("ArrayRecordComponent")
    record Dress(String name, Colour colour, Hat hat, List<Hat> spares, int[] sizes, float x) {}

    record Enter(String pw, int result) implements Request<Enter> {}

    record Modern() {}

    @BeforeEach
    void start() throws IOException {
        server = NetServer.builder(PROTOCOL)
                .format(ClassicFormat.SCHEME, format)
                .listen("classic://127.0.0.1:0")
                .onMessage(Dress.class, (session, dress) -> {
                    heard.add(dress);
                    session.send(new Modern());
                    session.send(dress);
                })
                .onRequest(Enter.class, (session, enter) -> Reply.refuse("No"))
                .start();
        client = new ClassicClient(server.address());
    }

    @AfterEach
    void stop() throws IOException {
        client.close();
        server.close();
    }

    @Test
    void missingAndNullFieldsAreDefaultsAndEnumsAreNumbers() {
        client.ask(
                "MsgDress",
                "{'protoName':'Other','name':null,'colour':1,'spares':[null],'x':3.799999952316284E0,'new':{}}",
                "{name:'',colour:1,hat:{label:'',worn:false},spares:[{label:''}],sizes:[],x:3.8}");
        assertThat(heard.get(0).colour()).isEqualTo(Colour.BLUE);
        assertThat(new String(format.encode(new Dress(null, null, null, null, null, 0)), UTF_8))
                .contains("\"name\":\"\",", "\"colour\":0", "\"spares\":[]");
    }

    @Test
    void framesOfEveryLengthArePadded() {
        for (int length = 0; length < 8; length++) {
            String name = "{'name':'你" + "x".repeat(length) + "'}";
            client.ask("MsgDress", name, name);
        }
    }

    @Test
    void upTo32767BytesMayFollowTheLength() throws IOException {
        byte[] frame = format.encode(new Enter("", 0));
        byte[] over = Arrays.copyOf(frame, 32_768);
        Arrays.fill(over, frame.length, over.length, (byte) ' ');

        assertThat(format.decode(Arrays.copyOf(over, 32_767))).isEqualTo(new Enter("", 0));
        assertThatThrownBy(() -> format.decode(over)).isInstanceOf(IOException.class);
    }

    @Test
    void aClientMayBeSilentForTwoMinutesAndIsNotHarmedByAMessageThatIsTooLarge() {
        World world = new World()
                .serveOnly(
                        PROTOCOL,
                        builder -> builder.format(ClassicFormat.SCHEME, format).listen("classic://server:2"));
        RawPeer peer = new RawPeer(world, "classic://server:2");

        world.server.broadcast(new Enter("x".repeat(32_768), 0));
        world.network.advance(Duration.ofSeconds(119));
        assertThat(peer.take()).isEmpty();
        assertThat(peer.closed).isFalse();
        world.network.advance(Duration.ofSeconds(2));
        assertThat(peer.closed).isTrue();
    }

    @Test
    void aFrameHolds32768Bytes() {
        int spare = 32_768
                - new String(format.encode(new Enter("", 0)), UTF_8)
                        .stripTrailing()
                        .length()
                - 2;
        assertThat(format.encode(new Enter("x".repeat(spare), 0))).hasSize(32_766);
        assertThatThrownBy(() -> format.encode(new Enter("x".repeat(spare + 1), 0)))
                .hasMessageContaining("32768");
    }

    @Test
    void unknownNamesAndNumbersThatAreNotFiniteAreIgnored() {
        client.send("Modern", "{}").send("MsgDress", "{'x':NaN}").send("MsgDress", "{'x':1e99}");
        client.ask("MsgDress", "{'x':1}", "{x:1}").send("MsgPing", "{}").expect("MsgPong", "{}");
    }

    @Test
    void aRefusalIsResultOneAndEchoesNothing() {
        client.ask("Enter", "{'pw':'hunter2'}", "{result:1,pw:''}");
    }

    @Test
    void aMalformedBodyClosesTheSessionWithoutBeingQuoted() throws IOException {
        client.send("Enter", "{'pw':").expect("Enter", "{result:7}");
        assertThat(client.isClosedByServer()).isTrue();
        assertThatThrownBy(() -> format.decode("\5\0Enter{\"result\":\"hunter2\"}".getBytes(UTF_8)))
                .hasMessage("The body of Enter is not JSON that fits its fields")
                .hasNoCause();
        assertThatThrownBy(() -> format.decode(new byte[] {9, 0, 'x'})).hasMessageContaining("not a classic frame");
    }
}
