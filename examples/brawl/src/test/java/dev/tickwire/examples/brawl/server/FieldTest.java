package dev.tickwire.examples.brawl.server;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.examples.brawl.rules.Brawl;
import dev.tickwire.examples.brawl.rules.Messages.Attack;
import dev.tickwire.examples.brawl.rules.Messages.Die;
import dev.tickwire.examples.brawl.rules.Messages.Fighter;
import dev.tickwire.examples.brawl.rules.Messages.Hit;
import dev.tickwire.examples.brawl.rules.Player;
import dev.tickwire.examples.brawl.rules.Rules;
import dev.tickwire.examples.brawl.rules.Terrain;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.sync.Vec;
import dev.tickwire.net.testkit.LinkModel;
import dev.tickwire.net.testkit.TestNetwork;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FieldTest {
    private final TestNetwork network = TestNetwork.seeded(1);
    private Field field;
    private NetServer server;

    private void open(int computers) {
        field = new Field(computers, 1);
        server = NetServer.builder(Brawl.PROTOCOL)
                .network(network.host())
                .room(Brawl.ROOM, () -> field)
                .start();
    }

    private void run(int millis) {
        network.advance(ofMillis(millis));
    }

    /** A player 300 ms of round trip away. */
    private final class Guest {
        final NetManager net = NetManager.builder(Brawl.PROTOCOL)
                .network(network.link(LinkModel.perfect().withRoundTrip(ofMillis(300))))
                .build();
        final Player player = new Player(net);
        final List<Object> news = new ArrayList<>();
        final int id;
        Vec goal;

        Guest(String name, double x, double y) {
            network.every(ofMillis(16), () -> {
                net.update();
                player.me.update(number -> goal == null ? null : Rules.move(number, goal));
                player.fighters.entities().keySet().forEach(player.fighters::pose);
            });
            net.addMsgListener(Hit.class, news::add);
            net.addMsgListener(Die.class, news::add);
            net.connect(server.address());
            net.join(Join.orCreate(Brawl.ROOM).withName(name));
            player.enter();
            network.await(() -> player.me.entity() != null);
            id = player.fighters.ownId();
            place(x, y);
        }

        void place(double x, double y) {
            field.fighters.teleport(id, Rules.placed(fighter(), new Vec(x, y)).build());
        }

        Fighter fighter() {
            return field.fighters.get(id);
        }
    }

    @Test
    void fourBlowsKnockOutAndOnlyThoseNearbyHearOfIt() {
        open(0);
        Guest ann = new Guest("Ann", 0, 0);
        Guest bob = new Guest("Bob", 50, 0);
        Guest far = new Guest("Far", 3000, 0);
        run(4000);
        for (int hp = 100; hp > 0; hp -= 25) {
            assertThat(bob.fighter().getHp()).isEqualTo(hp);
            bob.place(50, 0);
            run(500);
            ann.player.attack(0);
            run(500);
        }
        assertThat(bob.news).hasSize(5).last().isInstanceOf(Die.class);
        assertThat(bob.player.me.entity()).isNull();
        assertThat(ann.player.me.entity().getKnockouts()).isEqualTo(1);
        assertThat(ann.player.hearts.entities()).hasSize(1);
        assertThat(far.news).isEmpty();
        assertThat(far.player.fighters.entities()).containsOnlyKeys(far.id);

        bob.player.enter();
        bob.player.enter();
        run(500);
        assertThat(field.fighters.ids()).hasSize(3);
        assertThat(bob.player.me.entity().getShielded()).isTrue();
    }

    @Test
    void aRunnerIsHitWhereTheAttackerSawIt() {
        open(0);
        Guest ann = new Guest("Ann", 0, 0);
        Guest bob = new Guest("Bob", 80, -250);
        run(4000);
        bob.goal = new Vec(80, 280);
        network.await(() -> ann.player.fighters.pose(bob.id).position().y() > 20);
        assertThat(Rules.reaches(Vec.ZERO, 0, Rules.position(bob.fighter()))).isFalse();
        ann.player.attack(0);
        run(500);
        assertThat(bob.fighter().getHp()).isEqualTo(75);
    }

    @Test
    void impossibleMovesAndAttacksHaveNoEffect() {
        open(0);
        Guest ann = new Guest("Ann", 0, 0);
        Guest bob = new Guest("Bob", 20, 0);
        run(4000);
        ann.net.send(Rules.move(1, new Vec(Double.NaN, Double.POSITIVE_INFINITY)));
        for (int i = 0; i < 10; i++) {
            ann.net.send(Attack.newBuilder().setSeenNanos(Long.MIN_VALUE).build());
        }
        run(2000);
        assertThat(Rules.position(ann.fighter())).isEqualTo(Vec.ZERO);
        assertThat(bob.fighter().getHp()).isEqualTo(75);

        bob.goal = new Vec(250, 0);
        run(3000);
        ann.net.send(Attack.newBuilder().setSeenNanos(0).build());
        run(500);
        assertThat(bob.fighter().getHp()).isEqualTo(75);
    }

    @Test
    void aFullFieldFightsAndAPlayerHearsOfFew() {
        open(Rules.CAPACITY - 1);
        Guest ann = new Guest("Ann", 0, 0);
        run(2000);
        assertThat(field.fighters.ids()).hasSize(Rules.CAPACITY);
        assertThat(ann.player.fighters.entities()).hasSizeBetween(30, 120);
        run(6000);
        assertThat(field.standings(1).getBest(0).getKnockouts()).isPositive();
        for (int id : field.fighters.ids()) {
            Vec at = Rules.position(field.fighters.get(id));
            assertThat(Terrain.nearestFree(at).distanceTo(at)).isLessThan(0.01);
        }
    }
}
