package dev.tickwire.examples.common.panels;

import static dev.tickwire.ui.Controls.column;
import static dev.tickwire.ui.Controls.label;
import static dev.tickwire.ui.Controls.space;

import dev.tickwire.ui.Anchor;
import dev.tickwire.ui.BasePanel;
import dev.tickwire.ui.Control;
import dev.tickwire.ui.Layer;
import java.util.List;

/** The frame of a menu: a title, a line below it, a card that the subclass fills, and a line for the controls. */
public abstract class MenuPanel extends BasePanel {
    private final String title;
    private final String subtitle;

    protected MenuPanel(String title, String subtitle) {
        super(Layer.PANEL);
        this.title = title;
        this.subtitle = subtitle;
    }

    /** What the card holds, top to bottom. */
    protected abstract List<Control> contents();

    /** The line under the card, which tells the player the keys. */
    protected String footer() {
        return "";
    }

    protected int cardWidth() {
        return 440;
    }

    /** A field under a caption, which unlike a hint stays while the field has the keyboard. */
    protected static Control captioned(String caption, Control field) {
        return column(label(caption).style("muted"), field).gap(4);
    }

    @Override
    protected final Control buildSkin() {
        return column(
                        label(title).style("title").anchor(Anchor.CENTER),
                        label(subtitle).setColor(Palette.ACCENT).anchor(Anchor.CENTER),
                        space().height(10),
                        column().setChildren(contents()).style("card").width(cardWidth()),
                        space().height(4),
                        label(footer()).style("muted").anchor(Anchor.CENTER))
                .gap(8);
    }
}
