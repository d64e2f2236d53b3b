package dev.tickwire.examples.brawl.rules;

import dev.tickwire.examples.brawl.rules.Messages.Attack;
import dev.tickwire.examples.brawl.rules.Messages.Enter;
import dev.tickwire.examples.brawl.rules.Messages.Fighter;
import dev.tickwire.examples.brawl.rules.Messages.Heart;
import dev.tickwire.examples.brawl.rules.Messages.Move;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.sync.Prediction;
import dev.tickwire.net.sync.Replica;

/** All that a client needs of the network, be it a window or a bot. */
public final class Player {
    public final Replica<Fighter> fighters;
    public final Replica<Heart> hearts;
    public final Prediction<Fighter, Move> me;

    private final NetManager net;
    private long readyAt;

    public Player(NetManager net) {
        this.net = net;
        fighters = Replica.attach(net, Brawl.FIGHTERS);
        hearts = Replica.attach(net, Brawl.HEARTS);
        me = new Prediction<>(fighters, Rules.TICK, Rules::step);
    }

    public void enter() {
        net.send(Enter.getDefaultInstance());
    }

    /** Returns false during the cooldown. */
    public boolean attack(int heading) {
        if (net.nowNanos() < readyAt) {
            return false;
        }
        readyAt = net.nowNanos() + Rules.COOLDOWN.toNanos();
        net.send(Attack.newBuilder()
                .setHeading(heading)
                .setSeenNanos(fighters.seenNanos())
                .build());
        return true;
    }
}
