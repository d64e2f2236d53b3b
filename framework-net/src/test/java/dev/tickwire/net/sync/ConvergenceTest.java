package dev.tickwire.net.sync;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.sync.Arena.Player;
import dev.tickwire.net.testkit.LinkModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random changes over links with loss, stalls and cuts leave each client with exactly what it may see. */
class ConvergenceTest {
    private static final int RANGE = 40;
    private static final String CLOAKED = "cloaked";

    private final List<Player> players = new ArrayList<>();
    private Random random;
    private Arena arena;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 30));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void eachCopyEqualsItsPermittedViewOnceTrafficSettles(int seed) {
        random = new Random(seed * 7919L);
        int margin = seed % 3 == 0 ? 10 : 0;
        Protocol wire = seed % 2 == 0
                ? Arena.PROTOCOL
                : Arena.PROTOCOL.toBuilder().urgent(EntityUpdate.class).build();
        arena = new Arena(
                Arena.things()
                        .range(RANGE, margin)
                        .ownerOnly(Thing.SECRET_FIELD_NUMBER)
                        .budget(seed % 5 < 2 ? 60 : 4000),
                wire,
                seed);
        arena.things.visibleIf((member, thing) -> !thing.getHidden() || member.id() == 1);
        for (String scheme : List.of("tcp", "quic", "quic")) {
            players.add(arena.new Player(LinkModel.perfect(), scheme, Join.orCreate("arena")));
        }
        for (Player player : players) {
            arena.things.lookFrom(player.member, Vec.ZERO);
            player.client.link.setModel(LinkModel.perfect()
                    .withRoundTrip(ofMillis(20 + random.nextInt(280)))
                    .withJitter(ofMillis(40))
                    .withLoss(0.15)
                    .withBytesPerSecond(random.nextBoolean() ? 0 : 3000)
                    .withStalls(ofSeconds(5), ofMillis(700)));
        }
        arena.eachTick = () -> IntStream.range(0, 8).forEach(i -> changeSomething());
        for (int second = 0; second < 15; second++) {
            arena.run(1000);
            if (second % 3 == 1) {
                pick(players).client.link.cut();
            }
        }
        arena.eachTick = () -> {};
        players.forEach(player -> player.client.link.setModel(LinkModel.perfect()));
        arena.run(20_000);

        for (Player player : players) {
            Map<Integer, Thing> copy = player.replica.entities();
            assertThat(player.events).hasSizeGreaterThan(20);
            assertThat(player.replica.ownId()).isEqualTo(arena.things.ownedBy(player.member));
            assertThat(copy).containsAllEntriesOf(permitted(player, RANGE));
            assertThat(permitted(player, RANGE + margin)).containsAllEntriesOf(copy);
            assertThat(replayed(player.events)).isEqualTo(copy);
            if (player.member.id() != 1) {
                assertThat(player.takeUpdates()).noneMatch(bytes -> new String(bytes, ISO_8859_1).contains(CLOAKED));
            }
        }
    }

    private void changeSomething() {
        EntitySet<Thing> things = arena.things;
        if (things.ids().size() < 10 || random.nextInt(40) == 0) {
            things.add(changed(Thing.getDefaultInstance(), false));
            return;
        }
        int id = pick(things.ids());
        boolean owned = players.stream().anyMatch(player -> things.ownedBy(player.member) == id);
        int roll = random.nextInt(60);
        if (roll == 0 && !owned) {
            things.remove(id);
        } else if (roll == 1 && !things.get(id).getHidden()) {
            things.give(pick(players).member, id);
        } else if (roll == 2) {
            things.teleport(id, changed(things.get(id), owned));
        } else {
            things.change(id, thing -> changed(thing, owned));
        }
    }

    /** Small ranges, so that fields often return to their defaults. */
    private Thing changed(Thing thing, boolean owned) {
        Thing.Builder next = thing.toBuilder();
        int small = random.nextInt(3);
        String word = "ab".repeat(small);
        switch (random.nextInt(13)) {
            case 0, 1 -> next.setX(7 * (random.nextInt(15) - 7));
            case 2 -> next.setY(9 * (random.nextInt(11) - 5));
            case 3 -> next.setHp(small - 1);
            case 4 -> next.addPacked(small);
            case 5 -> next.addWords(word);
            case 6 -> next.putBag(word, random.nextInt(2));
            case 7 -> next.setPet(Arena.at(small));
            case 8 -> next.setMaybe(small);
            case 9 -> next.setSecret(word);
            case 10 ->
                next.mergeFrom(
                        random.nextBoolean()
                                ? Thing.newBuilder().setSleeping(small).build()
                                : Thing.newBuilder().setFighting(word).build());
            case 11 -> next.setHidden(!owned && small == 0);
            default ->
                next.clearPacked()
                        .clearWords()
                        .clearBag()
                        .clearPet()
                        .clearMaybe()
                        .clearState();
        }
        return next.setName(next.getHidden() ? CLOAKED : "").build();
    }

    private Map<Integer, Thing> permitted(Player player, double within) {
        int own = arena.things.ownedBy(player.member);
        Thing eye = own == EntitySet.NONE ? Arena.at(0) : arena.things.get(own);
        Map<Integer, Thing> view = new HashMap<>();
        for (int id : arena.things.ids()) {
            Thing thing = arena.things.get(id);
            boolean near = Math.hypot(thing.getX() - eye.getX(), thing.getY() - eye.getY()) <= within;
            if (near && (!thing.getHidden() || player.member.id() == 1)) {
                view.put(id, id == own ? thing : thing.toBuilder().clearSecret().build());
            }
        }
        return view;
    }

    private static Map<Integer, Thing> replayed(List<EntityEvent<Thing>> events) {
        Map<Integer, Thing> copy = new HashMap<>();
        for (EntityEvent<Thing> event : events) {
            if (event instanceof EntityEvent.Added<Thing> added) {
                assertThat(copy.put(added.id(), added.entity())).isNull();
            } else if (event instanceof EntityEvent.Changed<Thing> changed) {
                assertThat(copy.put(changed.id(), changed.entity()))
                        .isEqualTo(changed.before())
                        .isNotEqualTo(changed.entity());
            } else if (event instanceof EntityEvent.Removed<Thing> removed) {
                assertThat(copy.remove(removed.id())).isEqualTo(removed.last());
            }
        }
        return copy;
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
