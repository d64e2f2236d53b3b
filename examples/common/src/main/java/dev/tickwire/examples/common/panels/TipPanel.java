package dev.tickwire.examples.common.panels;

import static dev.tickwire.ui.Controls.button;
import static dev.tickwire.ui.Controls.column;
import static dev.tickwire.ui.Controls.paragraph;

import dev.tickwire.ui.Anchor;
import dev.tickwire.ui.BasePanel;
import dev.tickwire.ui.Control;
import dev.tickwire.ui.Layer;

/** A message that the player must dismiss. Tips wait their turn. */
public final class TipPanel extends BasePanel {
    private final String text;
    private final Runnable then;

    public TipPanel(String text) {
        this(text, () -> {});
    }

    /** Runs {@code then} once the tip has closed. */
    public TipPanel(String text, Runnable then) {
        super(Layer.TIP);
        this.text = text;
        this.then = then;
    }

    public String text() {
        return text;
    }

    @Override
    protected Control buildSkin() {
        return column(
                        paragraph(text).anchor(Anchor.CENTER),
                        button("OK", this::close)
                                .id("ok")
                                .style("primary")
                                .width(160)
                                .asDefault())
                .style("card")
                .width(500)
                .gap(24);
    }

    @Override
    protected void onClose() {
        then.run();
    }
}
