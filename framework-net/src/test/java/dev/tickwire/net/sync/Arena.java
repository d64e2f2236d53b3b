package dev.tickwire.net.sync;

import static java.time.Duration.ofMillis;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.net.World;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.Member;
import dev.tickwire.net.room.Room;
import dev.tickwire.net.room.Seat;
import dev.tickwire.net.testkit.LinkModel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A room of things that publishes every tick, and its players, in virtual time. */
final class Arena extends Room {
    static final Duration TICK = ofMillis(50);

    record Step(int number, float dx) {}

    static final Protocol PROTOCOL =
            Protocol.builder().include(Replication.PROTOCOL).add(Step.class).build();

    final World world;
    final EntitySet<Thing> things;
    final Inputs<Thing, Step> steps;
    Runnable eachTick = () -> {};

    private final Protocol wire;
    private final Replication<Thing> kind;

    Arena(Replication.Builder<Thing> kind) {
        this(kind, PROTOCOL, 1);
    }

    Arena(Replication.Builder<Thing> builder, Protocol wire, long seed) {
        this.wire = wire;
        this.kind = builder.build();
        things = new EntitySet<>(this, kind);
        steps = new Inputs<>(things, Step::number, Arena::step);
        rules().keepWhenEmpty().joinWhilePlaying(true);
        onMessage(Step.class, steps::add);
        world = new World(seed).serveOnly(wire, server -> server.room("arena", () -> this));
    }

    static Replication.Builder<Thing> things() {
        return Replication.of("things", Thing.getDefaultInstance())
                .pose(thing -> Pose.of(new Vec(thing.getX(), thing.getY())));
    }

    static Thing at(float x) {
        return Thing.newBuilder().setX(x).build();
    }

    static Thing step(Thing thing, Step step) {
        return thing.toBuilder().setX(thing.getX() + step.dx).build();
    }

    @Override
    protected void onOpen() {
        every(TICK, () -> {
            steps.step();
            eachTick.run();
            things.publish();
        });
    }

    void run(int millis) {
        world.network.advance(ofMillis(millis));
    }

    /** A player whose own thing is at the origin. */
    Player player(LinkModel link) {
        Player player = new Player(link, "tcp", Join.orCreate("arena"));
        things.give(player.member, things.add(at(0)));
        run(1000);
        return player;
    }

    final class Player {
        final World.Client client;
        final Replica<Thing> replica;
        final List<EntityEvent<Thing>> events = new ArrayList<>();
        final Seat seat;
        final Member member;

        Player(LinkModel link, String scheme, Join join) {
            client = world.client(wire, link, builder -> {}).connect(scheme);
            replica = Replica.attach(client.net, kind);
            replica.addListener(events::add);
            seat = world.network.await(client.net.join(join)).value();
            member = members().stream()
                    .filter(each -> each.id() == seat.memberId())
                    .findAny()
                    .orElseThrow();
        }

        /** The bytes of each update since the last call. */
        List<byte[]> takeUpdates() {
            List<byte[]> updates = client.got(EntityUpdate.class).stream()
                    .map(update -> update.bytes)
                    .toList();
            client.log.clear();
            return updates;
        }

        Thing own() {
            return things.get(things.ownedBy(member));
        }
    }
}
