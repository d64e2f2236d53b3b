package dev.tickwire.net.sync;

import static dev.tickwire.net.World.LAGGY;
import static dev.tickwire.net.sync.Arena.at;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickwire.net.World;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.sync.Arena.Player;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReplicationTest {
    private Arena arena;
    private Player ann;

    private void open(Replication.Builder<Thing> kind) {
        arena = new Arena(kind);
        ann = arena.player(LAGGY);
    }

    private void settle() {
        arena.run(1000);
        ann.takeUpdates();
        ann.events.clear();
    }

    /** Things at x = 1, 2, 3... whose hp counts the ticks. */
    private List<Integer> addRestless(int count) {
        List<Integer> ids = IntStream.rangeClosed(1, count)
                .mapToObj(x -> arena.things.add(at(x)))
                .toList();
        arena.eachTick = () -> ids.forEach(id -> arena.things.change(
                id, thing -> thing.toBuilder().setHp(thing.getHp() + 1).build()));
        return ids;
    }

    private int ticksBehind(int id) {
        return arena.things.get(id).getHp() - ann.replica.get(id).getHp();
    }

    @Test
    void onlyChangedFieldsTravelAndAStillWorldCostsNothing() {
        open(Arena.things());
        Thing big = Thing.newBuilder().setName("n".repeat(500)).setHp(5).build();
        int id = arena.things.add(big);
        settle();
        arena.eachTick = () -> arena.things.change(id, same -> same.toBuilder().build());
        arena.run(5000);
        assertThat(ann.takeUpdates()).isEmpty();

        Thing dead = big.toBuilder().setHp(0).build();
        arena.things.set(id, dead);
        arena.run(5000);
        assertThat(ann.takeUpdates()).hasSize(2).allMatch(bytes -> bytes.length <= 12);
        assertThat(ann.events).containsExactly(new EntityEvent.Changed<>(id, big, dead));
    }

    @Test
    void viewersThatKeepUpShareOneEncoding() {
        Entity<Thing> entity = new Entity<>(Arena.things().build(), 1, at(1), Pose.of(Vec.ZERO));
        entity.commit(1);
        entity.value = at(2);
        entity.commit(5);
        assertThat(entity.recordSince(1, false, new Bytes())).isSameAs(entity.recordSince(3, false, new Bytes()));
    }

    @Test
    void aThingAtTheEdgeDoesNotFlicker() {
        open(Arena.things().range(100, 20));
        int id = arena.things.add(at(110));
        StringBuilder seen = new StringBuilder();
        for (int x : new int[] {101, 99, 101, 119, 121, 119, 100}) {
            arena.things.set(id, at(x));
            arena.run(300);
            seen.append(ann.replica.get(id) == null ? '-' : '#');
        }
        assertThat(seen).hasToString("-###--#");
    }

    @Test
    void ownerOnlyFieldsNeverReachOthers() {
        open(Arena.things().ownerOnly(Thing.SECRET_FIELD_NUMBER));
        Player bob = arena.player(LAGGY);
        settle();
        arena.things.set(
                bob.replica.ownId(), Thing.newBuilder().setSecret("ace").build());
        arena.run(500);
        assertThat(bob.replica.get(bob.replica.ownId()).getSecret()).isEqualTo("ace");
        assertThat(ann.takeUpdates()).isEmpty();
        assertThat(arena.player(LAGGY).takeUpdates())
                .isNotEmpty()
                .noneMatch(bytes -> new String(bytes, ISO_8859_1).contains("ace"));
    }

    @Test
    void underABudgetNearerThingsComeFirstAndNoneStarves() {
        open(Arena.things().budget(100));
        List<Integer> ids = addRestless(100);
        arena.run(20_000);
        assertThat(World.only(ann.events, EntityEvent.Added.class).subList(1, 6))
                .extracting(added -> added.id())
                .isEqualTo(ids.subList(0, 5));
        assertThat(ann.takeUpdates()).allMatch(bytes -> bytes.length <= 100);
        assertThat(ids).allMatch(id -> ticksBehind(id) < 30);
        assertThat(eventsOf(ids.get(0))).isGreaterThan(4 * eventsOf(ids.get(99)));
    }

    private long eventsOf(int id) {
        return ann.events.stream().filter(event -> event.id() == id).count();
    }

    @Test
    void aThingLargerThanTheBudgetStillArrives() {
        open(Arena.things().budget(50));
        addRestless(30);
        int id = arena.things.add(at(500).toBuilder().setName("n".repeat(900)).build());
        arena.run(5000);
        assertThat(ann.replica.get(id)).isEqualTo(arena.things.get(id));
    }

    @Test
    void aSlowLinkGetsThePresentAndNoBacklog() {
        open(Arena.things());
        // The changes need 10,000 bytes a second.
        ann.client.link.setModel(LAGGY.withBytesPerSecond(2000));
        List<Integer> ids = addRestless(100);
        arena.run(20_000);
        for (int second = 0; second < 100; second++) {
            arena.run(1000);
            assertThat(ticksBehind(ids.get(0))).isLessThan(60);
        }
    }

    @Test
    void aResumeBringsThePresentAndNotWhatWasMissed() {
        open(Arena.things());
        List<Integer> ids = addRestless(10);
        settle();
        ann.client.link.setOffline(true);
        arena.run(20_000);
        ann.client.link.setOffline(false);
        arena.world.network.await(() -> ticksBehind(ids.get(0)) < 5);
        assertThat(ann.takeUpdates()).hasSizeLessThan(15);
    }

    @Test
    void aNewProcessTakingTheSeatGetsEverythingAndLeavingEmptiesTheCopy() {
        open(Arena.things());
        arena.things.add(at(3));
        settle();
        Player again = arena.new Player(LAGGY, "tcp", Join.seat(ann.seat.key()));
        arena.run(500);
        assertThat(again.replica.entities().values()).containsExactly(at(0), at(3));
        assertThat(again.replica.ownId()).isEqualTo(1);
        assertThat(ann.replica.entities()).isEmpty();

        arena.world.network.await(again.client.net.leave());
        assertThat(again.replica.entities()).isEmpty();
        assertThat(World.only(again.events, EntityEvent.Removed.class)).hasSize(2);
    }

    @Test
    void anOlderClientSkipsFieldsThatItLacksAndOtherSetsPassItBy() {
        open(Arena.things());
        World.Client old =
                arena.world.client(Arena.PROTOCOL, LAGGY, builder -> {}).connect("tcp");
        OldThing prototype = OldThing.getDefaultInstance();
        Replica<OldThing> things =
                Replica.attach(old.net, Replication.of("things", prototype).build());
        Replica<OldThing> others =
                Replica.attach(old.net, Replication.of("others", prototype).build());
        old.net.join("arena");
        arena.things.set(1, at(2).toBuilder().setHp(3).setName("Ann").build());
        arena.run(500);
        arena.things.set(1, at(2).toBuilder().addWords("new").build());
        arena.run(500);
        assertThat(things.get(1)).isEqualTo(OldThing.newBuilder().setX(2).build());
        assertThat(others.entities()).isEmpty();
    }

    @Test
    void theServerFindsATargetWhereTheAttackerSawIt() {
        arena = new Arena(Arena.things().history(ofMillis(600)));
        ann = arena.player(LAGGY.withRoundTrip(ofMillis(300)).withJitter(ofMillis(30)));
        int id = arena.things.add(at(0));
        arena.eachTick = () -> arena.things.change(id, thing -> at(thing.getX() + 10));
        arena.run(1000);
        arena.world.network.every(ofMillis(16), () -> ann.replica.pose(id));
        arena.run(10_000);
        double drawn = ann.replica.pose(id).position().x();
        long seen = ann.replica.seenNanos();
        arena.run(170);
        assertThat(arena.things.get(id).getX() - drawn).isGreaterThan(60);
        assertThat(arena.things.seenAt(id, seen).position().x()).isCloseTo(drawn, within(1.0));
        assertThat(arena.things.get(id).getX()
                        - arena.things.seenAt(id, 0).position().x())
                .isLessThanOrEqualTo(120);
    }

    @Test
    void aThingThatStopsIsNotDrawnPastItsPlaceAndATeleportIsNotDrawnOnItsWay() {
        open(Arena.things().history(ofMillis(600)));
        int id = arena.things.add(at(0));
        settle();
        arena.eachTick = () -> arena.things.change(id, thing -> at(Math.min(200, thing.getX() + 10)));
        for (int frame = 0; frame < 200; frame++) {
            arena.run(16);
            assertThat(ann.replica.pose(id).position().x()).isBetween(0.0, 200.5);
        }
        arena.eachTick = () -> {};
        arena.things.teleport(id, at(-900));
        for (int frame = 0; frame < 30; frame++) {
            arena.run(16);
            assertThat(Math.round(ann.replica.pose(id).position().x())).isIn(200L, -900L);
            assertThat(arena.things
                            .seenAt(id, ann.replica.seenNanos())
                            .position()
                            .x())
                    .isEqualTo(-900);
        }
    }

    private static Thing ofSize(int bytes) {
        // A tag and a length of three bytes come before the name.
        return Thing.newBuilder().setName("n".repeat(bytes - 4)).build();
    }

    @Test
    void theLargestThingsArriveUnderTheLargestBudgetAndOneByteMoreIsRefused() {
        open(Arena.things().budget(Replication.MAX_BYTES));
        Thing largest = ofSize(Replication.MAX_BYTES);
        arena.things.set(1, largest);
        IntStream.range(0, 4).forEach(each -> arena.things.add(largest));
        assertThatThrownBy(() -> arena.things.add(ofSize(Replication.MAX_BYTES + 1)))
                .hasMessage("One of things is 262145 bytes, over the limit of 262144; split it");
        arena.run(5000);
        assertThat(ann.replica.entities().values()).hasSize(5).containsOnly(largest);
    }

    @Test
    void aBudgetOfOneByteStillDeliversAndOnePastEitherEndIsRefused() {
        open(Arena.things().budget(1));
        IntStream.range(0, 5).forEach(x -> arena.things.add(at(x)));
        arena.run(1000);
        assertThat(ann.replica.entities()).hasSize(6);
        assertThatThrownBy(() -> Arena.things().budget(0)).hasMessageContaining("from 1 to 262144");
        assertThatThrownBy(() -> Arena.things().budget(Replication.MAX_BYTES + 1))
                .hasMessageContaining("from 1 to 262144");
    }

    @Test
    void anUpdateHasTheBytesThatTheWirePageShows() {
        open(Arena.things());
        settle();
        int id = arena.things.add(Thing.newBuilder().setHp(5).build());
        arena.run(50);
        arena.things.set(id, at(2));
        arena.run(50);
        arena.things.remove(id);
        arena.run(500);
        assertThat(ann.takeUpdates().subList(1, 3))
                .map(HexFormat.ofDelimiter(" ")::formatHex)
                .containsExactly("45 19 dd cb 00 d0 86 03 01 19 0d 00 00 00 40 1f", "45 19 dd cb 00 d0 86 03 01 03");
    }

    @Test
    void misuseIsRefusedAndNamesTheFix() {
        open(Arena.things());
        assertThatThrownBy(() -> arena.things.set(1, at(Float.NaN))).hasMessageContaining("finite");
        assertThat(arena.things.get(1)).isEqualTo(at(0));
        assertThatThrownBy(() -> arena.things.get(9)).hasMessageContaining("id 9");
        assertThatThrownBy(() -> arena.things.seenAt(1, 0)).hasMessageContaining("history()");
        assertThatThrownBy(() -> Arena.things().ownerOnly(99)).hasMessageContaining("no field number 99");
        assertThatThrownBy(() -> Replica.attach(ann.client.net, Arena.things().build()))
                .hasMessageContaining("before joining");
    }
}
