package dev.tickwire.examples.tank.client;

import static dev.tickwire.ui.Controls.button;
import static dev.tickwire.ui.Controls.field;
import static dev.tickwire.ui.Controls.password;
import static dev.tickwire.ui.Controls.space;

import dev.tickwire.examples.common.panels.MenuPanel;
import dev.tickwire.ui.Control;
import java.util.List;

/** The first screen. */
final class LoginPanel extends MenuPanel {
    private final GameMain game;
    private final Control name = field("").id("name");
    private final Control password = password("").id("password");

    LoginPanel(GameMain game) {
        super("Tank battle", "Two camps, three tanks each. The last camp rolling wins.");
        this.game = game;
    }

    @Override
    protected List<Control> contents() {
        return List.of(
                captioned("Name", name),
                captioned("Password", password),
                space(),
                button("Log in", this::logIn).id("login").style("primary").asDefault(),
                button("New account", () -> panels().push(new RegisterPanel(game)))
                        .id("register"));
    }

    @Override
    protected String footer() {
        return "Tab: next field     Enter: log in     F3: network figures";
    }

    @Override
    protected void onShow() {
        name.setText(game.lastName.recall());
        (name.text().isEmpty() ? name : password).focus();
    }

    private void logIn() {
        if (name.text().isBlank() || password.text().isEmpty()) {
            game.tip("Type your name and your password, or make a new account.");
        } else {
            await(skin(), game.connected().login(name.text().strip(), password.text()), game.orTip(game::onLogin));
        }
    }
}
