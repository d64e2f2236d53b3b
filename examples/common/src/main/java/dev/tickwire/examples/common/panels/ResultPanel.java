package dev.tickwire.examples.common.panels;

import static dev.tickwire.ui.Controls.button;
import static dev.tickwire.ui.Controls.column;
import static dev.tickwire.ui.Controls.label;
import static dev.tickwire.ui.Controls.row;
import static dev.tickwire.ui.Controls.scroll;

import dev.tickwire.ui.Anchor;
import dev.tickwire.ui.BasePanel;
import dev.tickwire.ui.Control;
import dev.tickwire.ui.Layer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** How a match ended: a headline, the standings, and what to do next. */
public final class ResultPanel extends BasePanel {
    /** One line of the standings. The player's own is picked out. */
    public record Standing(String name, String score, boolean own) {}

    private static final int ROWS_WITHOUT_SCROLLING = 8;

    private final String headline;
    private final boolean won;
    private final List<Standing> standings;
    private final List<Control> choices = new ArrayList<>();

    /** The standings come best first. */
    public ResultPanel(String headline, boolean won, List<Standing> standings) {
        super(Layer.PANEL);
        this.headline = headline;
        this.won = won;
        this.standings = List.copyOf(standings);
    }

    /**
     * Adds a button, whose id is its text, that closes the panel and runs the action. Enter presses the first and
     * Escape the last.
     */
    public ResultPanel choice(String text, Runnable action) {
        Control choice = button(text, () -> {
            close();
            action.run();
        });
        choice.id(text).grow();
        choices.add(choices.isEmpty() ? choice.style("primary").asDefault() : choice);
        return this;
    }

    @Override
    protected Control buildSkin() {
        Control table = standings.size() > ROWS_WITHOUT_SCROLLING
                ? scroll().height(300).pad(8)
                : column().style("well").setVisible(!standings.isEmpty());
        table.gap(8)
                .setChildren(IntStream.range(0, standings.size())
                        .mapToObj(this::line)
                        .toList());
        Control title =
                label(headline).style("title").anchor(Anchor.CENTER).setColor(won ? Palette.GOLD : Palette.TEXT);
        return column(title, table, row().setChildren(choices))
                .style("card")
                .width(560)
                .gap(20);
    }

    @Override
    protected boolean isModal() {
        return true;
    }

    @Override
    protected boolean onBack() {
        return choices.isEmpty()
                ? super.onBack()
                : choices.get(choices.size() - 1).press();
    }

    private Control line(int index) {
        Standing standing = standings.get(index);
        int color = standing.own() ? Palette.ACCENT : Palette.TEXT;
        return row(
                label(String.valueOf(index + 1)).width(40).setColor(Palette.MUTED),
                label(standing.name()).grow().setColor(color),
                label(standing.score()).setColor(color));
    }
}
