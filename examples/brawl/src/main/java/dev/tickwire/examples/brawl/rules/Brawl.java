package dev.tickwire.examples.brawl.rules;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.examples.brawl.rules.Messages.Fighter;
import dev.tickwire.examples.brawl.rules.Messages.Heart;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Replication;
import java.time.Duration;

/** What travels between brawl's server and its clients. */
public final class Brawl {
    public static final String ROOM = "field";

    /** A little more than the way from the middle of the window to a corner. */
    public static final double SIGHT = 820;

    public static final Protocol PROTOCOL =
            Protocol.builder().include(Replication.PROTOCOL).add(Messages.class).build();

    public static final Replication<Fighter> FIGHTERS = Replication.of("fighters", Fighter.getDefaultInstance())
            .pose(fighter -> Pose.of(Rules.position(fighter), fighter.getHeading()))
            .range(SIGHT, 80)
            .budget(1200)
            .history(Duration.ofMillis(600))
            .build();

    public static final Replication<Heart> HEARTS = Replication.of("hearts", Heart.getDefaultInstance())
            .pose(heart -> Pose.of(Rules.position(heart)))
            .range(SIGHT, 80)
            .build();

    private Brawl() {}
}
