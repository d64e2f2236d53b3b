package dev.tickwire.examples.brawl;

import dev.tickwire.examples.brawl.rules.Brawl;
import dev.tickwire.examples.brawl.rules.Messages.Fighter;
import dev.tickwire.examples.brawl.rules.Messages.Hit;
import dev.tickwire.examples.brawl.rules.Messages.Move;
import dev.tickwire.examples.brawl.rules.Player;
import dev.tickwire.examples.brawl.rules.Rules;
import dev.tickwire.examples.brawl.rules.Tactics;
import dev.tickwire.examples.common.Bot;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.sync.EntityEvent;
import dev.tickwire.net.sync.EntitySet;
import dev.tickwire.net.sync.Vec;
import java.time.Duration;
import java.util.List;
import java.util.Objects;

/** A computer that plays through a client, seeing only what a player would. */
final class BrawlBot implements Bot {
    private final NetManager net;
    private final Player player;
    private final Tactics tactics;
    private final long length;
    private long startedAt = -1;
    private int hits;

    BrawlBot(NetManager net, String name, long seed, Duration length) {
        this.net = net;
        this.player = new Player(net);
        this.tactics = new Tactics(seed);
        this.length = length.toNanos();
        net.addMsgListener(Hit.class, hit -> hits += hit.getAttacker() == player.fighters.ownId() ? 1 : 0);
        player.fighters.addListener(event -> {
            if (event instanceof EntityEvent.Removed
                    && player.fighters.ownId() == EntitySet.NONE
                    && net.room() != null) {
                player.enter();
            }
        });
        net.join(Join.orCreate(Brawl.ROOM).withName(name)).thenRun(() -> startedAt = net.nowNanos());
        player.enter();
    }

    @Override
    public void update() {
        if (!isDone()) {
            player.me.update(this::think);
        }
    }

    private Move think(int number) {
        Fighter me = Objects.requireNonNull(player.me.entity());
        List<Vec> foes = player.fighters.entities().entrySet().stream()
                .filter(each -> each.getKey() != player.fighters.ownId()
                        && !each.getValue().getShielded())
                .map(each -> player.fighters.pose(each.getKey()).position())
                .toList();
        List<Vec> hearts =
                player.hearts.entities().values().stream().map(Rules::position).toList();
        Tactics.Plan plan = tactics.decide(Rules.position(me), me.getHp(), foes, hearts);
        plan.swing().ifPresent(player::attack);
        return Rules.move(number, plan.step());
    }

    @Override
    public double progress() {
        return startedAt < 0 ? 0 : Math.min(1, (double) (net.nowNanos() - startedAt) / length);
    }

    int hits() {
        return hits;
    }
}
