package dev.tickwire.examples.brawl.client;

import dev.tickwire.examples.brawl.client.Brush.Shape;
import dev.tickwire.examples.brawl.rules.Messages.Fighter;
import dev.tickwire.examples.brawl.rules.Messages.Move;
import dev.tickwire.examples.brawl.rules.Player;
import dev.tickwire.examples.brawl.rules.Rules;
import dev.tickwire.examples.brawl.rules.Terrain;
import dev.tickwire.examples.common.panels.Palette;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The player's fighter, which walks and swings at once, ahead of the server's word. */
final class CtrlHuman extends BaseHuman {
    private static final double FAR = 380;

    private final Player player;
    private @Nullable Vec goal;

    CtrlHuman(Player player, Fighter fighter) {
        super(fighter, Palette.ACCENT);
        this.player = player;
    }

    void walkTo(Vec point) {
        goal = Terrain.nearestFree(point);
    }

    void attackToward(Vec point) {
        int heading = Rules.heading(position, point);
        if (player.attack(heading)) {
            swing(heading);
        }
    }

    @Override
    Pose pose() {
        player.me.update(this::nextMove);
        return Objects.requireNonNull(player.me.pose());
    }

    private @Nullable Move nextMove(int number) {
        if (goal != null && goal.distanceTo(Rules.position(Objects.requireNonNull(player.me.entity()))) < 1) {
            goal = null;
        }
        return goal == null ? null : Rules.move(number, goal);
    }

    /** Points the way to something that is far off. */
    void drawPointer(Brush brush, Vec target, int tint) {
        if (position.distanceTo(target) > FAR) {
            int heading = Rules.heading(position, target);
            Vec tip = Rules.ahead(position, heading, Rules.REACH + 12);
            brush.colour(tint, 0.8).line(tip, heading + 140, 12, 3);
            brush.line(tip, heading - 140, 12, 3);
        }
    }

    /** Marks the ground under the fighter, and where it is going. */
    void drawMarks(Brush brush) {
        brush.colour(Palette.ACCENT, 0.3).draw(Shape.RING, position, Rules.REACH - 8);
        if (goal != null) {
            brush.colour(Palette.ACCENT, 0.9).draw(Shape.RING, goal, 14);
            brush.disc(goal, 3);
        }
    }
}
