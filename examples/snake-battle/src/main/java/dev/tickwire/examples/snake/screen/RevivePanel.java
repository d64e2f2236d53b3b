package dev.tickwire.examples.snake.screen;

import static dev.tickwire.ui.Controls.button;
import static dev.tickwire.ui.Controls.column;
import static dev.tickwire.ui.Controls.label;
import static dev.tickwire.ui.Controls.paragraph;
import static dev.tickwire.ui.Controls.row;

import dev.tickwire.ui.Anchor;
import dev.tickwire.ui.BasePanel;
import dev.tickwire.ui.Control;
import dev.tickwire.ui.Layer;

/** Says what killed the player, and offers another life. */
final class RevivePanel extends BasePanel {
    /** Long enough to see the crash. */
    static final int OPENS_AFTER_FRAMES = 8;

    private final String cause;
    private final Runnable revive;
    private final Runnable leave;

    RevivePanel(String cause, Runnable revive, Runnable leave) {
        super(Layer.PANEL);
        this.cause = cause;
        this.revive = revive;
        this.leave = leave;
    }

    @Override
    protected Control buildSkin() {
        return column(
                        paragraph("You ran into " + cause)
                                .id("cause")
                                .style("heading")
                                .anchor(Anchor.CENTER),
                        label("A crash costs half your score. Space or Enter revives.")
                                .style("muted")
                                .anchor(Anchor.CENTER),
                        row(
                                button("Leave", leave).grow(),
                                button("Revive", revive)
                                        .id("revive")
                                        .style("primary")
                                        .asDefault()
                                        .grow()))
                .style("card")
                .width(480)
                .gap(16);
    }

    /** Escape goes on to the HUD, which offers to leave. */
    @Override
    protected boolean onBack() {
        return false;
    }
}
