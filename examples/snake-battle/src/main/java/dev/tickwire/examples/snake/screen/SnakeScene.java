package dev.tickwire.examples.snake.screen;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import dev.tickwire.examples.common.window.GameWindow;
import dev.tickwire.examples.common.window.Scene;
import dev.tickwire.examples.snake.rules.Settings;
import dev.tickwire.examples.snake.rules.SnakeWorld;
import dev.tickwire.lockstep.sim.Frame;
import dev.tickwire.lockstep.sim.Start;
import dev.tickwire.ui.PanelManager;
import java.util.List;

/** Draws the arena that the HUD is showing. Behind the menus, computer snakes play among themselves. */
class SnakeScene extends Scene {
    final Widgets widgets = new Widgets(new Brush(), new HandleController());
    final FollowCamera camera = new FollowCamera();

    private final GameWindow window;
    private final ArenaPainter painter = new ArenaPainter(widgets.brush());
    private final SnakeWorld demo = new SnakeWorld(new Start<>(System.nanoTime(), 0, Settings.DEFAULT.endless()));
    private final View demoView = new View(() -> demo, () -> this.demoFramesDue, View.NOBODY);
    private double demoFramesDue;

    SnakeScene(GameWindow window) {
        this.window = window;
    }

    @Override
    public void update(float seconds) {}

    @Override
    public boolean draw(int width, int height) {
        float seconds = Gdx.graphics.getDeltaTime();
        View view = window.panels().get(ArenaPanel.class).map(ArenaPanel::view).orElse(demoView);
        if (view == demoView) {
            playDemo(seconds);
        }
        camera.follow(view, window.viewport(), seconds);
        painter.paint(view, camera, view == demoView ? null : window.theme().getFont("small"));
        return true;
    }

    private void playDemo(float seconds) {
        demoFramesDue += Math.min(seconds, 0.25) * 1000 / Settings.TICK.toMillis();
        for (; demoFramesDue >= 1; demoFramesDue--) {
            demo.step(new Frame<>(demo.frame() + 1, List.of(), List.of()));
        }
    }

    @Override
    public boolean keyDown(int key) {
        PanelManager panels = window.panels();
        panels.get(ReplayPanel.class).ifPresent(replay -> replay.onKey(key));
        panels.get(ArenaPanel.class).ifPresent(arena -> arena.onKey(key));
        if (key == Keys.SPACE) {
            panels.get(RevivePanel.class)
                    .ifPresent(revive -> revive.find("revive").press());
        }
        return true;
    }

    @Override
    public boolean mouseMoved(int x, int y) {
        widgets.handle().useMouse();
        return true;
    }

    @Override
    public boolean touchDown(int x, int y, int pointer, int button) {
        widgets.handle().pressMouse();
        return true;
    }

    @Override
    public void dispose() {
        painter.dispose();
        widgets.brush().dispose();
    }
}
