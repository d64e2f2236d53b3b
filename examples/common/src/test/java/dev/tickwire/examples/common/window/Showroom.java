package dev.tickwire.examples.common.window;

import static dev.tickwire.ui.Controls.area;
import static dev.tickwire.ui.Controls.button;
import static dev.tickwire.ui.Controls.column;
import static dev.tickwire.ui.Controls.custom;
import static dev.tickwire.ui.Controls.field;
import static dev.tickwire.ui.Controls.label;
import static dev.tickwire.ui.Controls.list;
import static dev.tickwire.ui.Controls.log;
import static dev.tickwire.ui.Controls.password;
import static dev.tickwire.ui.Controls.progress;
import static dev.tickwire.ui.Controls.row;
import static dev.tickwire.ui.Controls.stack;

import com.badlogic.gdx.scenes.scene2d.ui.Label;
import dev.tickwire.examples.common.panels.MenuPanel;
import dev.tickwire.examples.common.panels.ReconnectPanel;
import dev.tickwire.examples.common.panels.ResultPanel;
import dev.tickwire.examples.common.panels.ResultPanel.Standing;
import dev.tickwire.examples.common.panels.TipPanel;
import dev.tickwire.ui.Anchor;
import dev.tickwire.ui.BasePanel;
import dev.tickwire.ui.Control;
import dev.tickwire.ui.Layer;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A program with no game in it, which shows the theme and the shared panels. */
public final class Showroom extends Scene {
    public static void main(String[] args) {
        GameWindow.run("Showroom", window -> {
            window.panels().open(new Login());
            window.panels().open(new Hud(window));
            window.panels().overlay().add("Ping", () -> "42 ms");
            return new Showroom();
        });
    }

    @Override
    public void update(float seconds) {}

    @Override
    public boolean draw(int width, int height) {
        return false;
    }

    private static final class Hud extends BasePanel {
        private final GameWindow window;

        Hud(GameWindow window) {
            super(Layer.HUD);
            this.window = window;
        }

        @Override
        protected Control buildSkin() {
            String news =
                    IntStream.rangeClosed(1, 20).mapToObj(n -> "Line " + n).collect(Collectors.joining("\n"));
            return stack(
                            column(label("Health").style("small"), progress().setProgress(0.7f))
                                    .style("hud")
                                    .width(220)
                                    .anchor(Anchor.TOP_LEFT),
                            custom(() -> new Label("Custom", window.theme())).anchor(Anchor.TOP_RIGHT),
                            log().setText(news)
                                    .style("small")
                                    .width(220)
                                    .height(110)
                                    .anchor(Anchor.BOTTOM_LEFT))
                    .pad(16)
                    .grow();
        }
    }

    private static final class Login extends MenuPanel {
        private final Control name = field("Name");
        private final Control secret = password("Password");

        Login() {
            super("Showroom", "Every shared control, 中文也可以");
        }

        @Override
        protected List<Control> contents() {
            return List.of(
                    name,
                    secret,
                    button("Log in", this::greet).style("primary").asDefault(),
                    button("Rooms", () -> panels().push(new Rooms())));
        }

        @Override
        protected String footer() {
            return "Tab moves, Enter confirms, Esc goes back";
        }

        private void greet() {
            panels().open(new TipPanel("Hello, " + name.text()));
            panels().open(new TipPanel("Your password is " + secret.text()));
        }
    }

    private static final class Rooms extends MenuPanel {
        private final Control rooms = list().height(240).grow();

        Rooms() {
            super("Room list", "Choose one");
        }

        @Override
        protected int cardWidth() {
            return 760;
        }

        @Override
        protected List<Control> contents() {
            rooms.setItems(IntStream.range(1, 30).mapToObj(n -> "房间 " + n).toList());
            rooms.onAction(this::showResult);
            Control drop = button(
                    "Drop", () -> panels().open(new ReconnectPanel(() -> {})).setProgress(0.4f));
            return List.of(
                    row(rooms, area().width(300).height(240).setText("Notes\n记事本")),
                    row(drop.style("danger"), button("Disabled", () -> {}).setEnabled(false)));
        }

        private void showResult() {
            List<Standing> standings =
                    List.of(new Standing("小明", "120", true), new Standing("A very long name ".repeat(5), "7", false));
            panels().open(new ResultPanel("Won in room " + (rooms.selected() + 1), true, standings)
                    .choice("Again", () -> {})
                    .choice("Leave", () -> {}));
        }
    }
}
