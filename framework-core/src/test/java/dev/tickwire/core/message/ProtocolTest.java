package dev.tickwire.core.message;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.core.message.shapes.Chain;
import dev.tickwire.core.message.shapes.NewColour;
import dev.tickwire.core.message.shapes.NewDot;
import dev.tickwire.core.message.shapes.OldColour;
import dev.tickwire.core.message.shapes.OldDot;
import dev.tickwire.core.message.shapes.Shapes;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProtocolTest {
    sealed interface Move {
        record Walk(int steps) implements Move {}

        record Say(String text) implements Move {}
    }

    enum Suit {
        HEARTS
    }

    record Play(int card, Suit suit) implements Request<Played> {}

    record Played(List<Move> moves, Map<Move.Walk, Long> counts, NewDot dot, AnyMessage extra) {}

    record Nest(Nest inner) {}

    private static final Protocol PROTOCOL = Protocol.builder()
            .add(Play.class, Move.class, Shapes.class, Nest.class)
            .add(BigInteger.class, Codec.of(BigInteger::toByteArray, BigInteger::new))
            .build();

    private static <T> T decode(Protocol protocol, Class<T> type, byte[] bytes) throws IOException {
        return protocol.type(type).codec().decode(bytes, 0, bytes.length);
    }

    private static Object roundTrip(Object message) throws IOException {
        return decode(PROTOCOL, message.getClass(), PROTOCOL.encode(message).body());
    }

    @Test
    void sealedInterfacesProtoFilesAndRequestsBringTheirTypes() {
        assertThat(PROTOCOL.types())
                .extracting(MessageType::name)
                .containsExactly("BigInteger", "Chain", "Nest", "NewDot", "OldDot", "Play", "Played", "Say", "Walk");
    }

    @Test
    void everyKindOfMessageSurvivesAloneAndInsideARecord() throws IOException {
        NewDot dot = NewDot.newBuilder().setX(-3).setLabel("坦克").build();
        for (Object message : List.of(new Move.Say("<a> \"坦克\" 🐍\n"), dot, BigInteger.TEN.pow(40))) {
            Played outer = new Played(
                    List.of(new Move.Walk(2), new Move.Say("hi")),
                    Map.of(new Move.Walk(1), Long.MAX_VALUE),
                    dot,
                    new AnyMessage(message));

            assertThat(roundTrip(message)).isEqualTo(message);
            assertThat(roundTrip(outer)).isEqualTo(outer);
        }
    }

    @Test
    void twoTypesWithOneNameFailAtStartUpNamingBoth() {
        assertThatThrownBy(() -> Protocol.builder()
                        .add(Move.class)
                        .name(Nest.class, "Walk")
                        .build())
                .hasMessageContainingAll(Move.Walk.class.getName(), Nest.class.getName(), "name()");
    }

    @Test
    void misuseNamesTheFix() {
        record Unreadable(Thread thread) {}

        assertThatThrownBy(() -> PROTOCOL.encode("text")).hasMessageContaining("add(String.class)");
        assertThatThrownBy(() -> Protocol.builder().add(Thread.class).build()).hasMessageContaining("with a Codec");
        assertThatThrownBy(() -> Protocol.builder().add(Unreadable.class).build())
                .hasMessageContaining("no JSON form");
    }

    @Test
    void anIncludedProtocolKeepsItsNamesAndDelivery() {
        Protocol part = Protocol.builder()
                .urgent(Move.class)
                .name(Move.Say.class, "chat.Say")
                .build();

        MessageType<?> say =
                Protocol.builder().include(part).add(Move.Say.class).build().type(Move.Say.class);

        assertThat(say.name()).isEqualTo("chat.Say");
        assertThat(say.delivery()).isEqualTo(Delivery.URGENT);
    }

    @Test
    void additiveChangesStillDecode() throws IOException {
        NewDot newer = NewDot.newBuilder()
                .setX(5)
                .setColour(NewColour.BLUE)
                .setLabel("new")
                .build();
        OldDot older = decode(PROTOCOL, OldDot.class, newer.toByteArray());
        assertThat(older.getX()).isEqualTo(5);
        assertThat(older.getColour()).isEqualTo(OldColour.UNRECOGNIZED);

        assertThat(PROTOCOL.fromJson("{\"card\": 3, \"suit\": \"STARS\", \"joker\": [1]}", Play.class))
                .isEqualTo(new Play(3, null));
        assertThat(PROTOCOL.fromJson("{\"moves\": [{\"type\": \"Fly\", \"body\": {}}]}", Played.class)
                        .moves())
                .containsOnlyNulls();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "null", "{", "{} {}", "{card: 1}", "{\"card\": 1.5}", "{\"card\": NaN}", "[]"})
    void malformedJsonIsRefused(String text) {
        assertThatThrownBy(() -> decode(PROTOCOL, Play.class, text.getBytes(UTF_8)))
                .isInstanceOf(IOException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.5", "4294967297", "1e99", "-2147483649"})
    void aNumberThatDoesNotFitIsRefusedInsideATaggedValueToo(String number) {
        for (String text :
                List.of("{'type': 'Walk', 'body': {'steps': %s}}", "{'body': {'steps': %s}, 'type': 'Walk'}")) {
            assertThatThrownBy(() -> tagged(text.formatted(number)))
                    .isInstanceOf(IOException.class)
                    .hasMessageContaining("steps");
        }
    }

    @Test
    void aTaggedValueHasItsFieldsInAnyOrderAndNeedsOnlyItsType() throws IOException {
        assertThat(tagged("{'type': 'Walk', 'more': [1], 'body': {'steps': 2}}"))
                .isEqualTo(new Move.Walk(2));
        assertThat(tagged("{'body': {'steps': 2}, 'type': 'Walk'}")).isEqualTo(new Move.Walk(2));
        assertThat(tagged("{'type': 'Walk', 'body': null}")).isEqualTo(new Move.Walk(0));
        assertThat(tagged("{'type': 'Walk'}")).isEqualTo(new Move.Walk(0));
        assertThatThrownBy(() -> tagged("{'body': {}}")).hasMessageContaining("type");
    }

    private static Object tagged(String json) throws IOException {
        return PROTOCOL.fromJson(json.replace('\'', '"'), AnyMessage.class).message();
    }

    @Test
    void aFloatThatCouldNotBeSentOnIsRefused() throws IOException {
        record Speed(float x) {}

        assertThat(PROTOCOL.fromJson("{\"x\": 3e38}", Speed.class)).isEqualTo(new Speed(3e38f));
        assertThatThrownBy(() -> PROTOCOL.fromJson("{\"x\": 4e38}", Speed.class))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("$.x");
    }

    @Test
    void aProtocolHolds4096Types() {
        Protocol.Builder builder = Protocol.builder();
        // Arrays of ever more dimensions are the cheapest way to that many classes.
        Stream.of(
                        boolean.class,
                        Delivery.class,
                        Protocol.class,
                        Codec.class,
                        Reply.class,
                        Refusal.class,
                        Done.class,
                        Nest.class,
                        Object.class,
                        String.class,
                        int.class,
                        long.class,
                        short.class,
                        byte.class,
                        char.class,
                        float.class,
                        double.class)
                .flatMap(type -> Stream.<Class<?>>iterate(type.arrayType(), Class::arrayType)
                        .limit(250))
                .limit(4096)
                .forEach(type -> addOpaque(builder, type));

        assertThat(builder.build().types()).hasSize(4096);
        assertThatThrownBy(builder.add(Nest.class)::build).hasMessage("4097 types exceed the limit of 4096");
    }

    private static <T> void addOpaque(Protocol.Builder builder, Class<T> type) {
        builder.add(type, Codec.of(value -> new byte[0], bytes -> null));
    }

    @Test
    void nestingMayBeSetFrom8To512() throws IOException {
        for (int levels : new int[] {8, 512}) {
            Protocol protocol =
                    Protocol.builder().add(Nest.class).maxNesting(levels).build();
            Nest deepest = Stream.iterate(new Nest(null), Nest::new)
                    .skip(levels - 1)
                    .findFirst()
                    .orElseThrow();
            assertThat(decode(protocol, Nest.class, protocol.encode(deepest).body()))
                    .isNotNull();
            assertThatThrownBy(() -> protocol.encode(new Nest(deepest))).hasMessageContaining("limit of " + levels);
        }
        for (int levels : new int[] {7, 513}) {
            assertThatThrownBy(() -> Protocol.builder().maxNesting(levels)).hasMessageContaining("from 8 to 512");
        }
    }

    @Test
    void nestingIsLimitedAlikeAtBothEnds() throws IOException {
        Protocol deeper = PROTOCOL.toBuilder().maxNesting(65).build();
        List<Nest> nests = Stream.iterate(new Nest(null), Nest::new).limit(65).toList();
        List<Chain> chains = Stream.iterate(
                        Chain.getDefaultInstance(),
                        inner -> Chain.newBuilder().setNext(inner).build())
                .limit(65)
                .toList();

        for (List<?> byDepth : List.of(nests, chains)) {
            Object tooDeep = byDepth.get(64);
            assertThat(roundTrip(byDepth.get(63))).isEqualTo(byDepth.get(63));
            assertThatThrownBy(() -> PROTOCOL.encode(tooDeep)).hasMessageContaining("limit of 64");
            byte[] bytes = deeper.encode(tooDeep).body();
            assertThatThrownBy(() -> decode(PROTOCOL, tooDeep.getClass(), bytes))
                    .isInstanceOf(IOException.class);
        }
    }
}
