package dev.tickwire.examples.common.window;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.g2d.freetype.FreeTypeFontGenerator;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.ExtendViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.tickwire.examples.common.NoDisplayException;
import dev.tickwire.examples.common.panels.Palette;
import dev.tickwire.ui.PanelManager;
import dev.tickwire.ui.scene2d.Scene2dPanels;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A resizable window with a game's {@link Scene} below and its panels above. Panels are laid out in units, of which
 * the window always has at least {@value #WIDTH} by {@value #HEIGHT}.
 */
public final class GameWindow {
    public static final int WIDTH = 1280;
    public static final int HEIGHT = 720;

    /** The class path resource of the theme's font. */
    public static final String TYPEFACE = "dev/tickwire/examples/common/window/wqy-microhei.ttc";

    /** How long the size must stand still before the theme is drawn again, so that dragging an edge stays smooth. */
    private static final float SETTLE_SECONDS = 0.15f;

    private final PanelManager panels = new PanelManager();
    private final Stage stage = new Stage(new ExtendViewport(WIDTH, HEIGHT), new PixelBatch());
    private final FreeTypeFontGenerator typeface = new FreeTypeFontGenerator(Gdx.files.classpath(TYPEFACE));
    private final Backdrop backdrop = new Backdrop();
    private final Scene2dPanels binding;
    private float themeScale = scale();
    private Theme theme = new Theme(typeface, themeScale);
    private float secondsSinceResize;

    private GameWindow() {
        binding = new Scene2dPanels(panels, stage, theme);
        panels.overlay().add("Frames a second", Gdx.graphics::getFramesPerSecond);
    }

    /** Opens the window, makes the scene on the window's thread, and returns once the window has closed. */
    public static void run(String title, Function<GameWindow, Scene> newScene) {
        NoDisplayException.check();
        // macOS wants windows on the process's first thread, unless GLFW is told to hand its calls over to it.
        if (System.getenv("JAVA_STARTED_ON_FIRST_THREAD_"
                        + ProcessHandle.current().pid())
                == null) {
            Lwjgl3ApplicationConfiguration.useGlfwAsync();
        }
        Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
        config.setTitle(title);
        config.setWindowedMode(WIDTH, HEIGHT);
        config.setWindowSizeLimits(WIDTH / 2, HEIGHT / 2, -1, -1);
        config.setForegroundFPS(60);
        config.setBackBufferConfig(8, 8, 8, 8, 24, 0, 0);
        config.setInitialBackgroundColor(Theme.color(Palette.BACKGROUND));
        Lifecycle lifecycle = new Lifecycle(newScene);
        try {
            new Lwjgl3Application(lifecycle, config);
        } catch (GdxRuntimeException e) {
            throw lifecycle.opened ? e : new NoDisplayException(String.valueOf(e.getMessage()));
        }
    }

    public PanelManager panels() {
        return panels;
    }

    /** The theme for the window's present size. A resize replaces it, so ask each time rather than keep it. */
    public Theme theme() {
        return theme;
    }

    /** The units that panels and the theme's fonts are measured in. */
    public Viewport viewport() {
        return stage.getViewport();
    }

    /** Closes the window after this frame. */
    public void close() {
        Gdx.app.exit();
    }

    private static float scale() {
        float across = (float) Gdx.graphics.getBackBufferWidth() / WIDTH;
        float down = (float) Gdx.graphics.getBackBufferHeight() / HEIGHT;
        return Math.max(0.5f, Math.min(across, down));
    }

    private void render(Scene scene) {
        float seconds = Gdx.graphics.getDeltaTime();
        fitTheme(seconds);
        scene.update(seconds);
        binding.update(seconds);
        int width = Gdx.graphics.getWidth();
        int height = Gdx.graphics.getHeight();
        if (width == 0 || height == 0) {
            return; // Minimised.
        }
        ScreenUtils.clear(Theme.color(Palette.BACKGROUND), true);
        viewport().update(width, height, true);
        boolean drewWorld = scene.draw(width, height);
        viewport().apply();
        if (!drewWorld) {
            backdrop.draw(viewport());
        }
        stage.draw();
    }

    private void fitTheme(float seconds) {
        secondsSinceResize += seconds;
        if (scale() != themeScale && secondsSinceResize > SETTLE_SECONDS) {
            theme.dispose();
            themeScale = scale();
            theme = new Theme(typeface, themeScale);
            binding.setTheme(theme);
        }
    }

    private void dispose(Scene scene) {
        panels.closeAll();
        scene.dispose();
        backdrop.dispose();
        stage.dispose();
        stage.getBatch().dispose();
        theme.dispose();
        typeface.dispose();
    }

    private static final class Lifecycle extends ApplicationAdapter {
        private record Running(GameWindow window, Scene scene) {}

        private final Function<GameWindow, Scene> newScene;
        private @Nullable Running running;
        private boolean opened;

        Lifecycle(Function<GameWindow, Scene> newScene) {
            this.newScene = newScene;
        }

        @Override
        public void create() {
            opened = true;
            GameWindow window = new GameWindow();
            running = new Running(window, newScene.apply(window));
            Gdx.input.setInputProcessor(new InputMultiplexer(window.stage, running.scene));
        }

        @Override
        public void resize(int width, int height) {
            if (running != null) {
                running.window.secondsSinceResize = 0;
            }
        }

        @Override
        public void render() {
            if (running != null) {
                running.window.render(running.scene);
            }
        }

        @Override
        public void dispose() {
            if (running != null) {
                running.window.dispose(running.scene);
            }
        }
    }
}
