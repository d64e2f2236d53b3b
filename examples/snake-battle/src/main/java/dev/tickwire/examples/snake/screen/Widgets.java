package dev.tickwire.examples.snake.screen;

import static dev.tickwire.ui.Controls.custom;
import static dev.tickwire.ui.Controls.label;
import static dev.tickwire.ui.Controls.stack;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.utils.Align;
import dev.tickwire.examples.common.panels.Palette;
import dev.tickwire.examples.snake.rules.Body;
import dev.tickwire.examples.snake.rules.Settings;
import dev.tickwire.examples.snake.rules.Snake;
import dev.tickwire.lockstep.math.Fixed;
import dev.tickwire.ui.Control;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;

/** The controls that the game draws itself. */
record Widgets(Brush brush, HandleController handle) {
    private static final int MAP_WIDTH = 220;
    private static final int MAP_HEIGHT = 130;

    Control minimap(View view) {
        Settings arena = view.world().settings();
        float scale = Math.min((float) MAP_WIDTH / arena.width(), (float) MAP_HEIGHT / arena.height());
        Control map = custom(() -> new Actor() {
            @Override
            public void draw(Batch batch, float fade) {
                for (Snake snake : view.world().snakes()) {
                    Body body = snake.body();
                    for (int node = (body.length() - 1) / 2 * 2; node >= 0 && snake.isAlive(); node -= 2) {
                        boolean marked = node == 0 && snake == view.followed();
                        float x = getX() + Fixed.toFloat(body.x(node)) * scale;
                        float y = getY() + Fixed.toFloat(body.y(node)) * scale;
                        brush.dip(marked ? 0xffffff : View.color(snake.slot()), fade);
                        brush.disc(batch, x, y, marked ? 4 : Math.max(1, 20 * scale));
                    }
                }
                brush.dip(Palette.DANGER, 0.4f * fade).frame(batch, getX(), getY(), getWidth(), getHeight(), 2);
            }
        });
        return map.width(Math.round(arena.width() * scale)).height(Math.round(arena.height() * scale));
    }

    Control joystick() {
        Control pad = custom(() -> new Pad() {
            @Override
            void hold(float x, float y) {
                handle.stick.set(2 * x - 1, 2 * y - 1).limit(1);
            }

            @Override
            void release() {
                handle.stick.setZero();
            }

            @Override
            public void draw(Batch batch, float fade) {
                float x = getX(Align.center);
                float y = getY(Align.center);
                float knob = getWidth() / 5;
                float travel = getWidth() / 2 - knob;
                brush.dip(Palette.TEXT, 0.09f * fade).disc(batch, x, y, getWidth() / 2);
                brush.dip(Palette.TEXT, 0.35f * fade)
                        .disc(batch, x + handle.stick.x * travel, y + handle.stick.y * travel, knob);
            }
        });
        return pad.width(140).height(140);
    }

    Control boostButton() {
        Control pad = custom(() -> new Pad() {
            @Override
            void hold(float x, float y) {
                handle.boostButton = true;
            }

            @Override
            void release() {
                handle.boostButton = false;
            }

            @Override
            public void draw(Batch batch, float fade) {
                brush.dip(Palette.ACCENT, (handle.boostButton ? 0.6f : 0.22f) * fade)
                        .disc(batch, getX(Align.center), getY(Align.center), getWidth() / 2);
            }
        });
        return stack(pad.width(80).height(80), label("Boost").style("small"))
                .width(80)
                .height(80);
    }

    /** A bar that shows a fraction, and reports the one that it is dragged to. */
    Control slider(DoubleSupplier fraction, DoubleConsumer onDrag) {
        Control pad = custom(() -> new Pad() {
            @Override
            void hold(float x, float y) {
                onDrag.accept(MathUtils.clamp(x, 0, 1));
            }

            @Override
            public void draw(Batch batch, float fade) {
                float y = getY(Align.center);
                float filled = getWidth() * (float) fraction.getAsDouble();
                brush.dip(Palette.LINE, fade).box(batch, getX(), y - 3, getWidth(), 6);
                brush.dip(Palette.ACCENT, fade).box(batch, getX(), y - 3, filled, 6);
                brush.disc(batch, getX() + filled, y, 9);
            }
        });
        return pad.height(24);
    }

    /** Something to press and drag. */
    private abstract static class Pad extends Actor {
        Pad() {
            addListener(new InputListener() {
                @Override
                public boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
                    touchDragged(event, x, y, pointer);
                    return true;
                }

                @Override
                public void touchDragged(InputEvent event, float x, float y, int pointer) {
                    hold(x / getWidth(), y / getHeight());
                }

                @Override
                public void touchUp(InputEvent event, float x, float y, int pointer, int button) {
                    release();
                }
            });
        }

        /** The place is in fractions of the width and the height. */
        abstract void hold(float x, float y);

        void release() {}
    }
}
