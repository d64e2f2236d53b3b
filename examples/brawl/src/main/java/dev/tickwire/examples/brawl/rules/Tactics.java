package dev.tickwire.examples.brawl.rules;

import dev.tickwire.net.sync.Vec;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;

/** How a computer fights: it closes in, circles, hesitates like a person, and runs for a heart when hurt. */
public final class Tactics {
    /** How far it looks for foes and hearts. */
    public static final double NOTICE = 380;

    /** Slower than a player, who can therefore choose the fights. */
    private static final double PACE = 0.7 * Rules.STRIDE;

    /** One tick's decision: where to step, and which way to swing, if at all. */
    public record Plan(Vec step, OptionalInt swing) {}

    private final SplittableRandom random;
    private final int circling;
    private Vec stroll = Vec.ZERO;
    private int hesitation;

    public Tactics(long seed) {
        random = new SplittableRandom(seed);
        circling = random.nextBoolean() ? 1 : -1;
        hesitate();
    }

    public Plan decide(Vec me, int hp, List<Vec> foes, List<Vec> hearts) {
        Optional<Vec> foe = nearest(me, foes);
        Optional<Vec> heart = hp <= Rules.FULL_HP - Rules.HEALING ? nearest(me, hearts) : Optional.empty();
        OptionalInt swing = OptionalInt.empty();
        if (foe.isPresent() && me.distanceTo(foe.get()) < Rules.REACH * 1.1 && --hesitation <= 0) {
            swing = OptionalInt.of(Rules.heading(me, foe.get()) + random.nextInt(-25, 26));
            hesitate();
        }
        Vec goal = heart.or(() -> foe.map(at -> Rules.ahead(at, Rules.heading(at, me) + 5 * circling, 75)))
                .orElseGet(() -> stroll(me));
        return new Plan(me.toward(goal, Math.min(1, PACE / me.distanceTo(goal))), swing);
    }

    private void hesitate() {
        hesitation = random.nextInt(20, 40);
    }

    /** Drifts toward the middle, where it will find someone. */
    private Vec stroll(Vec me) {
        if (me.distanceTo(stroll) < Rules.REACH || random.nextInt(80) == 0) {
            stroll = Rules.ahead(me.times(0.7), random.nextInt(360), 400);
        }
        return stroll;
    }

    private static Optional<Vec> nearest(Vec me, List<Vec> places) {
        return places.stream().filter(at -> me.distanceTo(at) <= NOTICE).min(Comparator.comparing(me::distanceTo));
    }
}
