package dev.tickwire.examples.tank.client;

import static dev.tickwire.ui.Controls.column;
import static dev.tickwire.ui.Controls.label;
import static dev.tickwire.ui.Controls.row;
import static dev.tickwire.ui.Controls.stack;

import dev.tickwire.examples.common.panels.Palette;
import dev.tickwire.examples.tank.protocol.MsgHit;
import dev.tickwire.examples.tank.protocol.MsgLeaveBattle;
import dev.tickwire.ui.Anchor;
import dev.tickwire.ui.BasePanel;
import dev.tickwire.ui.Control;
import dev.tickwire.ui.Layer;
import java.time.Duration;
import java.util.stream.Stream;

/** Who destroyed whom, and who left, for a few seconds each. */
final class KillPanel extends BasePanel {
    private static final Duration SHOWN_FOR = Duration.ofSeconds(6);

    private final GameMain game;
    private final Field field;
    private final Control notices = column().id("notices").gap(6).anchor(Anchor.TOP_LEFT);

    KillPanel(GameMain game, Field field) {
        super(Layer.HUD);
        this.game = game;
        this.field = field;
    }

    @Override
    protected Control buildSkin() {
        return stack(notices).pad(16).grow();
    }

    @Override
    protected void onShow() {
        own(game.net.addMsgListener(MsgHit.class, hit -> {
            if (hit.getHp() <= 0) {
                announce(name(hit.getId()), label("destroyed").style("small"), name(hit.getTargetId()));
            }
        }));
        own(game.net.addMsgListener(
                MsgLeaveBattle.class,
                left -> announce(name(left.getId()), label("left the battle").style("small"))));
    }

    private Control name(String id) {
        BaseTank tank = field.find(id);
        int color = tank == null ? Palette.TEXT : game.content.skin(tank.camp()).labelRgb();
        return label(id).style("small").setColor(id.equals(field.own().id()) ? Palette.GOLD : color);
    }

    private void announce(Control... words) {
        Control notice = row(row(words).gap(6).style("hud"));
        notices.setChildren(
                Stream.concat(notices.children().stream(), Stream.of(notice)).toList());
        after(
                SHOWN_FOR,
                () -> notices.setChildren(notices.children().stream().skip(1).toList()));
    }
}
