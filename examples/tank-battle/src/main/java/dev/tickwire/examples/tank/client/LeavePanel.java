package dev.tickwire.examples.tank.client;

import static dev.tickwire.ui.Controls.button;
import static dev.tickwire.ui.Controls.column;
import static dev.tickwire.ui.Controls.label;
import static dev.tickwire.ui.Controls.row;

import dev.tickwire.ui.Anchor;
import dev.tickwire.ui.BasePanel;
import dev.tickwire.ui.Control;
import dev.tickwire.ui.Layer;

/** What Escape opens in a battle. It also frees the mouse. */
final class LeavePanel extends BasePanel {
    private final GameMain game;

    LeavePanel(GameMain game) {
        super(Layer.PANEL);
        this.game = game;
    }

    @Override
    protected Control buildSkin() {
        Control stay = button("Stay", this::close).style("primary").asDefault();
        Control leave = button("Leave", () -> await(skin(), game.net.leave(), game.orTip()))
                .id("leave")
                .style("danger");
        return column(
                        label("Leave the battle?").style("heading").anchor(Anchor.CENTER),
                        label("It goes on meanwhile. Leaving counts as a loss.")
                                .style("muted")
                                .anchor(Anchor.CENTER),
                        row(stay.grow(), leave.grow()))
                .style("card")
                .width(460)
                .gap(18);
    }

    @Override
    protected boolean isModal() {
        return true;
    }
}
