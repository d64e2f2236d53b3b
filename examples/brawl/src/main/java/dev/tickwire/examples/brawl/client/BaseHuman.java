package dev.tickwire.examples.brawl.client;

import com.badlogic.gdx.graphics.g2d.BitmapFont;
import dev.tickwire.examples.brawl.client.Brush.Shape;
import dev.tickwire.examples.brawl.rules.Messages.Fighter;
import dev.tickwire.examples.brawl.rules.Rules;
import dev.tickwire.examples.common.panels.Palette;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;

/** How a fighter looks and moves its limbs. A subclass says where it is. */
abstract class BaseHuman {
    private static final double SWING_SECONDS = 0.22;
    private static final double FLASH_SECONDS = 0.14;
    private static final int OUTLINE = 0x131a28;

    final int colour;
    Fighter fighter;
    Vec position;

    private double facing;
    private double walked;
    private double shownHp;
    private int swingHeading;
    private double sinceSwing = 1;
    private double sinceHurt = 1;

    BaseHuman(Fighter fighter, int colour) {
        this.fighter = fighter;
        this.colour = colour;
        this.position = Rules.position(fighter);
        this.facing = fighter.getHeading();
        this.shownHp = fighter.getHp();
    }

    /** Where to draw it in this frame. */
    abstract Pose pose();

    void onChanged(Fighter next) {
        fighter = next;
    }

    final void swing(int heading) {
        swingHeading = heading;
        facing = heading;
        sinceSwing = 0;
    }

    final void flinch() {
        sinceHurt = 0;
    }

    final void animate(float seconds) {
        Pose pose = pose();
        double stride = position.distanceTo(pose.position());
        position = pose.position();
        walked += stride;
        sinceSwing += seconds;
        sinceHurt += seconds;
        shownHp += (fighter.getHp() - shownHp) * Math.min(1, 6 * seconds);
        if (stride > 0.3 && sinceSwing > 2 * SWING_SECONDS) {
            facing += Pose.turn(facing, pose.angle(0)) * Math.min(1, 14 * seconds);
        }
    }

    final void drawBody(Brush brush) {
        double radius = Rules.BODY_RADIUS;
        double gait = Math.sin(walked / 14);
        brush.colour(0, 0.28).draw(Shape.DISC, position.plus(new Vec(3, -7)), radius + 4, radius, 0);
        for (int side = -1; side <= 1; side += 2) {
            Vec foot = Rules.ahead(Rules.ahead(position, facing + 90 * side, 12), facing, 15 * side * gait);
            brush.colour(OUTLINE).draw(Shape.DISC, foot, 11, 7, facing);
        }
        drawSword(brush, gait);
        int skin = sinceHurt < FLASH_SECONDS ? 0xffffff : colour;
        outlined(brush, Rules.ahead(position, facing + 70 - 10 * gait, radius + 4), 6, skin);
        outlined(brush, position, radius, skin);
        brush.colour(0xffffff, 0.22).draw(Shape.DISC, position.plus(new Vec(-6, 9)), 11, 7, 30);
        for (int side = -1; side <= 1; side += 2) {
            Vec eye = Rules.ahead(position, facing + 36 * side, 12);
            brush.colour(0xffffff).disc(eye, 6);
            brush.colour(OUTLINE).disc(Rules.ahead(eye, facing, 2.2), 3.2);
            brush.draw(Shape.BAR, Rules.ahead(eye, facing, -5.5), 6.5, 1.5, facing + 90 + 22 * side);
        }
        if (fighter.getShielded()) {
            brush.colour(0x9fd8ff, 0.15).disc(position, radius + 16);
            brush.colour(0x9fd8ff, 0.8).draw(Shape.RING, position, radius + 16);
        }
    }

    private void drawSword(Brush brush, double gait) {
        double progress = sinceSwing / SWING_SECONDS;
        double grip = facing - 70 - 10 * gait;
        double blade = grip + 45;
        if (progress < 1) {
            grip = swingHeading + Rules.SWEEP * (1 - 2 * Math.pow(1 - progress, 3));
            blade = grip;
            brush.colour(0xffffff, 0.7 * (1 - progress))
                    .draw(Shape.SLASH, position, Rules.REACH - 8, Rules.REACH - 8, swingHeading);
        }
        Vec hand = Rules.ahead(position, grip, Rules.BODY_RADIUS + 4);
        brush.colour(OUTLINE).draw(Shape.DISC, Rules.ahead(hand, blade, 22), 30, 6.5, blade);
        brush.colour(0xdfe8f5).draw(Shape.DISC, Rules.ahead(hand, blade, 22), 27, 4.2, blade);
        brush.colour(Palette.GOLD).draw(Shape.DISC, Rules.ahead(hand, blade, 9), 3, 11, blade);
        outlined(brush, hand, 6, colour);
    }

    private static void outlined(Brush brush, Vec at, double radius, int fill) {
        brush.colour(OUTLINE).disc(at, radius + 2.5);
        brush.colour(fill).disc(at, radius);
    }

    final void drawHealth(Brush brush) {
        Vec left = position.plus(new Vec(-25, 38));
        brush.colour(OUTLINE).line(left.plus(new Vec(-2, 0)), 0, 54, 9);
        brush.colour(0xffffff).line(left, 0, 50 * shownHp / Rules.FULL_HP, 5);
        brush.colour(healthColour(fighter.getHp())).line(left, 0, 50.0 * fighter.getHp() / Rules.FULL_HP, 5);
    }

    final void drawName(Brush brush, BitmapFont font) {
        brush.colour(Palette.TEXT).text(font, fighter.getName(), position.plus(new Vec(0, 62)));
    }

    static int healthColour(int hp) {
        return hp <= Rules.DAMAGE ? Palette.DANGER : hp <= 2 * Rules.DAMAGE ? Palette.GOLD : Palette.ACCENT;
    }
}
