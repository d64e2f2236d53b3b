package dev.tickwire.examples.common.panels;

import static dev.tickwire.ui.Controls.button;
import static dev.tickwire.ui.Controls.column;
import static dev.tickwire.ui.Controls.label;
import static dev.tickwire.ui.Controls.paragraph;
import static dev.tickwire.ui.Controls.progress;

import dev.tickwire.ui.Anchor;
import dev.tickwire.ui.BasePanel;
import dev.tickwire.ui.Control;
import dev.tickwire.ui.Layer;

/** Stands over the game while its connection is down, and while it catches up afterwards. */
public final class ReconnectPanel extends BasePanel {
    private final Control heading = label("Reconnecting").style("heading").anchor(Anchor.CENTER);
    private final Control detail = paragraph("").style("muted").anchor(Anchor.CENTER);
    private final Control bar =
            progress().setColor(Palette.ACCENT).id("progress").setVisible(false);
    private final Runnable giveUp;
    private float seconds;

    /** Runs {@code giveUp} if the player would rather leave than wait. */
    public ReconnectPanel(Runnable giveUp) {
        super(Layer.TIP);
        this.giveUp = giveUp;
    }

    /** Shows how far the game has caught up, from 0 to 1. */
    public void setProgress(float fraction) {
        heading.setText("Catching up");
        bar.setVisible(true).setProgress(fraction);
    }

    @Override
    protected Control buildSkin() {
        Control leave = button("Give up", () -> {
            close();
            giveUp.run();
        });
        return column(heading, detail, bar, leave.id("giveUp").width(160))
                .style("card")
                .width(440)
                .gap(18);
    }

    @Override
    protected void onUpdate(float elapsed) {
        seconds += elapsed;
        detail.setText(
                bar.isVisible()
                        ? Math.round(bar.progress() * 100) + "%"
                        : "The connection dropped " + (int) seconds + " s ago. Your place is kept.");
    }

    @Override
    protected boolean queues() {
        return false;
    }

    @Override
    protected boolean onBack() {
        return true;
    }
}
