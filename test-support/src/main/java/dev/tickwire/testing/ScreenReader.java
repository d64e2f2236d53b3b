package dev.tickwire.testing;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.Point;
import java.awt.Window;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.text.JTextComponent;

/**
 * Runs a program's {@code main} and keeps a file up to date with the text in its Scene2D or Swing window: a line of
 * "x y text" for each piece, bottom to top. The arguments are the file, the main class and the program's own.
 */
final class ScreenReader {
    /** Xvfb has no GPU, and drawing at the usual rate would take all the CPU from the other tests. */
    private static final int FRAMES_PER_SECOND = 20;

    private final List<String> lines = new ArrayList<>();

    private ScreenReader() {}

    public static void main(String[] args) throws ReflectiveOperationException {
        Path file = Path.of(args[0]);
        TimerTask read = new TimerTask() {
            @Override
            public void run() {
                if (Gdx.app != null) {
                    Gdx.app.postRunnable(() -> {
                        Gdx.graphics.setForegroundFPS(FRAMES_PER_SECOND);
                        new ScreenReader().readStage().save(file);
                    });
                } else if (swingHasStarted()) {
                    EventQueue.invokeLater(
                            () -> new ScreenReader().readWindows().save(file));
                }
            }
        };
        new Timer(true).schedule(read, 100, 100);
        Object own = Arrays.copyOfRange(args, 2, args.length);
        Class.forName(args[1]).getMethod("main", String[].class).invoke(null, own);
    }

    private static boolean swingHasStarted() {
        return Thread.getAllStackTraces().keySet().stream()
                .anyMatch(thread -> thread.getName().startsWith("AWT-EventQueue"));
    }

    private ScreenReader readStage() {
        if (Gdx.input.getInputProcessor() instanceof InputMultiplexer all
                && all.getProcessors().first() instanceof Stage stage) {
            read(stage.getRoot());
        }
        return this;
    }

    private void read(Actor actor) {
        // What is fading in or out does not count.
        if (!actor.isVisible() || actor.getColor().a < 1) {
            return;
        }
        if (actor instanceof Label label) {
            add(actor, actor.getHeight() / 2, label.getText().toString());
        } else if (actor instanceof TextField field) {
            String text = field.isPasswordMode() ? "*".repeat(field.getText().length()) : field.getText();
            add(actor, actor.getHeight() / 2, text.isEmpty() ? field.getMessageText() : text);
        } else if (actor instanceof com.badlogic.gdx.scenes.scene2d.ui.List<?> list) {
            for (int i = 0; i < list.getItems().size; i++) {
                add(
                        actor,
                        list.getHeight() - (i + 0.5f) * list.getItemHeight(),
                        String.valueOf(list.getItems().get(i)));
            }
        } else if (actor instanceof Group group) {
            group.getChildren().forEach(this::read);
        }
    }

    private void add(Actor actor, float y, String text) {
        Vector2 at = actor.localToScreenCoordinates(new Vector2(actor.getWidth() / 2, y));
        add((int) at.x, (int) at.y, text);
    }

    private ScreenReader readWindows() {
        Arrays.stream(Window.getWindows()).forEach(this::read);
        return this;
    }

    private void read(Component component) {
        if (!component.isShowing()) {
            return;
        }
        Point at = component.getLocationOnScreen();
        at.translate(component.getWidth() / 2, component.getHeight() / 2);
        if (component instanceof JLabel label) {
            add(at.x, at.y, label.getText());
        } else if (component instanceof AbstractButton button) {
            add(at.x, at.y, button.getText());
        } else if (component instanceof JTextComponent text) {
            add(at.x, at.y, text.getText());
        } else if (component instanceof Container container) {
            Arrays.stream(container.getComponents()).forEach(this::read);
        }
    }

    private void add(int x, int y, String text) {
        String.valueOf(text).lines().forEach(line -> lines.add(x + " " + y + " " + line));
    }

    private void save(Path file) {
        try {
            Path draft = Files.write(file.resolveSibling(file.getFileName() + ".draft"), lines);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
