package dev.tickwire.examples.brawl.client;

import dev.tickwire.examples.brawl.rules.Messages.Fighter;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Replica;
import java.util.List;

/** Someone else's fighter, drawn a moment in the past so that it moves smoothly. */
final class SyncHuman extends BaseHuman {
    private static final List<Integer> COLOURS =
            List.of(0xf2786d, 0xf5a65b, 0xe9d364, 0x6fb1f2, 0xa58cf0, 0xf08cc3, 0xc9a27e, 0xb8c4d9);

    private final Replica<Fighter> fighters;
    private final int id;

    SyncHuman(Replica<Fighter> fighters, int id, Fighter fighter) {
        super(fighter, COLOURS.get(Math.floorMod(fighter.getName().hashCode(), COLOURS.size())));
        this.fighters = fighters;
        this.id = id;
    }

    @Override
    Pose pose() {
        return fighters.pose(id);
    }

    @Override
    void onChanged(Fighter next) {
        if (next.getSwings() != fighter.getSwings()) {
            swing(next.getSwingHeading());
        }
        super.onChanged(next);
    }
}
