package dev.tickwire.examples.common.window;

import com.badlogic.gdx.InputAdapter;

/**
 * What a game shows behind its panels, and the game's own frame. It gets the keys and clicks that no panel takes. All
 * of it runs on the window's thread.
 */
public abstract class Scene extends InputAdapter {
    /** Runs once a frame, before the panels are updated: the place for {@code net.update()}. */
    public abstract void update(float seconds);

    /**
     * Draws the world over a cleared screen, or returns false to show the theme's backdrop, as behind a menu. The size
     * is in the window's units of input, as {@code Gdx.graphics} gives it.
     */
    public abstract boolean draw(int width, int height);

    public void dispose() {}
}
