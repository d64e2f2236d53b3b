package dev.tickwire.bench.features;

import dev.tickwire.bench.Workload;
import dev.tickwire.bench.common.Messages;
import dev.tickwire.bench.features.Siblings.Cost;
import dev.tickwire.bench.features.Siblings.Way;
import dev.tickwire.core.message.Codec;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.net.wire.ClassicFormat;
import dev.tickwire.net.wire.Framing;
import dev.tickwire.net.wire.WireFormat;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The same lists of positions in each encoding and wire format. */
final class Formats {

    /** A message. */
    public record Spots(List<Spot> spots) {}

    /** A position. */
    public record Spot(int id, float x, float y) {}

    private static final int SPOT_BYTES = 12;
    private static final int MOST_IN_CLASSIC_FRAME = 700;
    private static final Codec<Spots> BY_HAND = Codec.of(Formats::pack, Formats::unpack);
    private static final Protocol PROTOBUF =
            Protocol.builder().add(Messages.Spots.class).build();
    private static final Protocol JSON = Protocol.builder().add(Spots.class).build();
    private static final Protocol CODEC =
            Protocol.builder().add(Spots.class, BY_HAND).build();

    private Formats() {}

    static Stream<Workload> workloads() {
        return Stream.of(of(1, 256), of(MOST_IN_CLASSIC_FRAME, 4), of(20_000, 1));
    }

    private static Workload of(int count, int inFlight) {
        Random random = new Random(count);
        Spots spots = new Spots(IntStream.range(0, count)
                .mapToObj(id -> new Spot(id + 1, 1000 * random.nextFloat(), 1000 * random.nextFloat()))
                .toList());
        List<Way> ways = new ArrayList<>(List.of(
                new Way("protobuf", () -> Echoes.over("tcp", PROTOBUF, protobuf(spots), inFlight)),
                new Way("own codec", () -> Echoes.over("tcp", CODEC, spots, inFlight)),
                new Way("own format", () -> Echoes.in(new Packed(), CODEC, spots, inFlight)),
                new Way("JSON record", () -> Echoes.over("tcp", JSON, spots, inFlight)),
                new Way("web page", () -> Echoes.from(WebPage::open, "ws", JSON, spots, inFlight))));
        if (count <= MOST_IN_CLASSIC_FRAME) {
            ways.add(new Way("classic", () -> Echoes.in(ClassicFormat.of(JSON, Spots.class), JSON, spots, inFlight)));
        }
        String setUp = "%d bytes as protobuf, %d by hand, %d as JSON; %d in flight"
                .formatted(
                        protobuf(spots).getSerializedSize(),
                        count * SPOT_BYTES,
                        JSON.toJson(spots).length(),
                        inFlight);
        return Siblings.of(
                "formats", count + (count == 1 ? " position" : " positions"), Cost.ofServer("echo"), setUp, ways);
    }

    private static Messages.Spots protobuf(Spots spots) {
        Messages.Spots.Builder message = Messages.Spots.newBuilder();
        spots.spots.forEach(
                spot -> message.addSpotsBuilder().setId(spot.id).setX(spot.x).setY(spot.y));
        return message.build();
    }

    private static byte[] pack(Spots spots) {
        ByteBuffer bytes = ByteBuffer.allocate(spots.spots.size() * SPOT_BYTES);
        spots.spots.forEach(spot -> bytes.putInt(spot.id).putFloat(spot.x).putFloat(spot.y));
        return bytes.array();
    }

    private static Spots unpack(byte[] packed) {
        List<Spot> spots = new ArrayList<>(packed.length / SPOT_BYTES);
        for (ByteBuffer bytes = ByteBuffer.wrap(packed); bytes.hasRemaining(); ) {
            spots.add(new Spot(bytes.getInt(), bytes.getFloat(), bytes.getFloat()));
        }
        return new Spots(spots);
    }

    private static final class Packed implements WireFormat {

        @Override
        public Framing framing() {
            return Framing.lengthPrefixed(4, ByteOrder.BIG_ENDIAN);
        }

        @Override
        public boolean accepts(Class<?> type) {
            return type == Spots.class;
        }

        @Override
        public byte[] encode(Object message) {
            return pack((Spots) message);
        }

        @Override
        public Object decode(byte[] frame) {
            return unpack(frame);
        }
    }
}
