package dev.tickwire.examples.snake.screen;

import static dev.tickwire.ui.Controls.button;
import static dev.tickwire.ui.Controls.column;
import static dev.tickwire.ui.Controls.label;
import static dev.tickwire.ui.Controls.row;
import static dev.tickwire.ui.Controls.stack;

import com.badlogic.gdx.Input.Keys;
import dev.tickwire.examples.common.panels.Palette;
import dev.tickwire.examples.snake.rules.Order;
import dev.tickwire.examples.snake.rules.Settings;
import dev.tickwire.examples.snake.rules.SnakeWorld;
import dev.tickwire.lockstep.replay.Replay;
import dev.tickwire.lockstep.replay.ReplayPlayer;
import dev.tickwire.ui.Anchor;
import dev.tickwire.ui.BasePanel;
import dev.tickwire.ui.Control;
import dev.tickwire.ui.Layer;
import java.time.Duration;

/** Plays a replay, with pause, speed and seeking. */
final class ReplayPanel extends BasePanel {
    private static final double SLOWEST = 0.25;
    private static final double FASTEST = 16;
    private static final long SKIP_FRAMES = Duration.ofSeconds(5).dividedBy(Settings.TICK);

    private final Replay<Order, SnakeWorld> replay;
    private final ReplayPlayer<Order, SnakeWorld> player;
    private final Widgets widgets;
    private final Runnable exit;
    private final Control pause =
            button("Pause", this::togglePause).id("pause").style("primary").width(110);
    private final Control pace = label("").id("speed").width(60).anchor(Anchor.CENTER);
    private final Control position =
            label("").id("position").style("small").grow().anchor(Anchor.RIGHT);
    private double speed = 1;

    ReplayPanel(Replay<Order, SnakeWorld> replay, Widgets widgets, Runnable exit) {
        super(Layer.HUD);
        this.replay = replay;
        this.player = replay.play();
        this.widgets = widgets;
        this.exit = exit;
    }

    void onKey(int key) {
        switch (key) {
            case Keys.SPACE -> togglePause();
            case Keys.LEFT -> player.seek(player.frame() - SKIP_FRAMES);
            case Keys.RIGHT -> player.seek(player.frame() + SKIP_FRAMES);
            case Keys.MINUS -> scaleSpeed(0.5);
            case Keys.EQUALS, Keys.PLUS -> scaleSpeed(2);
            default -> {}
        }
    }

    @Override
    protected Control buildSkin() {
        double length = Math.max(1, replay.lastFrame() - replay.firstFrame());
        Control slider = widgets.slider(
                () -> (player.frame() - replay.firstFrame()) / length,
                fraction -> player.seek(replay.firstFrame() + Math.round(fraction * length)));
        Control buttons = row(
                pause,
                button("Slower", () -> scaleSpeed(0.5)).id("slower"),
                pace,
                button("Faster", () -> scaleSpeed(2)).id("faster"),
                position,
                button("Close", exit));
        Control keys = label("Pause: Space      Skip: Left and Right      Speed: - and +      Next snake: Up and Down")
                .style("muted")
                .anchor(Anchor.CENTER);
        Control cutOff = column(label("This replay is cut off after frame " + replay.lastFrame())
                        .style("small")
                        .setColor(Palette.GOLD))
                .style("hud")
                .setVisible(replay.isCutOff());
        return stack(
                        cutOff.anchor(Anchor.TOP_LEFT),
                        column(slider, buttons, keys)
                                .style("hud")
                                .gap(8)
                                .width(720)
                                .anchor(Anchor.BOTTOM))
                .pad(16)
                .grow();
    }

    @Override
    protected void onShow() {
        panels().open(new ArenaPanel(new View(player::simulation, player::alpha, View.NOBODY), widgets));
    }

    @Override
    protected void onUpdate(float seconds) {
        // A match recorded with shorter frames is still watched at the game's own pace.
        player.update(
                Duration.ofNanos((long) (seconds * speed * replay.tick().toNanos() * 1e3 / Settings.TICK.toMillis())));
        pause.setText(player.isAtEnd() ? "Again" : player.isPaused() ? "Play" : "Pause");
        pace.setText((speed < 1 ? "1/" + Math.round(1 / speed) : Math.round(speed)) + "x");
        position.setText(ArenaPanel.time(player.frame()) + " / " + ArenaPanel.time(replay.lastFrame()));
    }

    @Override
    protected boolean onBack() {
        exit.run();
        return true;
    }

    private void togglePause() {
        player.pause(!player.isPaused() && !player.isAtEnd());
        if (player.isAtEnd()) {
            player.seek(0);
        }
    }

    private void scaleSpeed(double factor) {
        speed = Math.max(SLOWEST, Math.min(FASTEST, speed * factor));
    }
}
