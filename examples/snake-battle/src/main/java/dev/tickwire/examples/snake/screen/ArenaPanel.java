package dev.tickwire.examples.snake.screen;

import static dev.tickwire.ui.Controls.column;
import static dev.tickwire.ui.Controls.label;
import static dev.tickwire.ui.Controls.row;
import static dev.tickwire.ui.Controls.stack;

import com.badlogic.gdx.Input.Keys;
import dev.tickwire.examples.common.panels.Palette;
import dev.tickwire.examples.snake.rules.Settings;
import dev.tickwire.examples.snake.rules.Snake;
import dev.tickwire.examples.snake.rules.SnakeWorld;
import dev.tickwire.examples.snake.rules.Standings;
import dev.tickwire.ui.Anchor;
import dev.tickwire.ui.BasePanel;
import dev.tickwire.ui.Control;
import dev.tickwire.ui.Layer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The HUD that players, spectators and replays share: the clock, the leaderboard and the minimap. */
final class ArenaPanel extends BasePanel {
    private static final int ROWS = 8;
    private static final Duration LAST_CALL = Duration.ofSeconds(10);

    private final View view;
    private final Widgets widgets;
    private final Control clock = label("").id("clock").style("heading").anchor(Anchor.CENTER);
    private final Control following = label("").id("following").style("small").anchor(Anchor.CENTER);
    private final List<Control> rows = new ArrayList<>();

    ArenaPanel(View view, Widgets widgets) {
        super(Layer.HUD);
        this.view = view;
        this.widgets = widgets;
    }

    /** Frames as minutes and seconds. */
    static String time(long frames) {
        Duration time = Settings.TICK.multipliedBy(frames);
        return String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart());
    }

    View view() {
        return view;
    }

    void onKey(int key) {
        view.followNext(key == Keys.DOWN ? 1 : key == Keys.UP ? -1 : 0);
    }

    @Override
    protected Control buildSkin() {
        while (rows.size() < Math.min(ROWS, view.world().snakes().size())) {
            rows.add(row(
                            label("").style("small").width(28),
                            label("").style("small").grow(),
                            label("").style("small"))
                    .gap(4));
        }
        return stack(
                        column(clock, following).style("hud").gap(0).anchor(Anchor.TOP),
                        column().setChildren(rows)
                                .style("hud")
                                .gap(3)
                                .width(248)
                                .anchor(Anchor.TOP_RIGHT),
                        column(widgets.minimap(view)).style("hud").anchor(Anchor.BOTTOM_RIGHT))
                .pad(16)
                .grow();
    }

    @Override
    protected void onUpdate(float seconds) {
        SnakeWorld world = view.world();
        boolean endless = world.settings().isEndless();
        long frames = endless ? world.frame() : world.settings().frames() - world.frame();
        boolean ending = !endless && Settings.TICK.multipliedBy(frames).compareTo(LAST_CALL) < 0;
        clock.setText(time(frames)).setColor(ending ? Palette.DANGER : Palette.TEXT);

        Snake followed = view.followed();
        following.setText(view.isPlayer() ? "Score " + followed.score() : "Following " + followed.name());
        following.setColor(View.color(followed.slot()));

        // The followed snake takes the last row if it has earned none.
        Standings standings = world.standings();
        List<Standings.Line> lines = standings.lines();
        int rank = lines.stream().map(Standings.Line::slot).toList().indexOf(followed.slot());
        for (int i = 0; i < rows.size(); i++) {
            Standings.Line line = lines.get(i == rows.size() - 1 ? Math.max(i, rank) : i);
            int ink = line.slot() == followed.slot() ? Palette.TEXT : Palette.MUTED;
            String tag = line.computer() ? " (computer)" : view.isPlayer() && ink == Palette.TEXT ? " (you)" : "";
            List<Control> cells = rows.get(i).children();
            cells.get(0).setText(String.valueOf(standings.place(line.score()))).setColor(ink);
            cells.get(1).setText(line.name() + tag).setColor(View.color(line.slot()));
            cells.get(2).setText(String.valueOf(line.score())).setColor(ink);
        }
    }
}
