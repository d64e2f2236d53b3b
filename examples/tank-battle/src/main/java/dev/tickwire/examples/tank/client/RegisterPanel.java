package dev.tickwire.examples.tank.client;

import static dev.tickwire.ui.Controls.button;
import static dev.tickwire.ui.Controls.field;
import static dev.tickwire.ui.Controls.password;
import static dev.tickwire.ui.Controls.space;

import dev.tickwire.examples.common.panels.MenuPanel;
import dev.tickwire.ui.Control;
import java.util.List;

/** Makes an account, and logs in with it. */
final class RegisterPanel extends MenuPanel {
    private final GameMain game;
    private final Control name = field("").id("name");
    private final Control password = password("").id("password");
    private final Control again = password("").id("again");

    RegisterPanel(GameMain game) {
        super("New account", "The server keeps your record and your notepad.");
        this.game = game;
    }

    @Override
    protected List<Control> contents() {
        return List.of(
                captioned("Choose a name", name),
                captioned("Choose a password", password),
                captioned("The password again", again),
                space(),
                button("Register", this::register)
                        .id("register")
                        .style("primary")
                        .asDefault(),
                button("Back", this::close));
    }

    @Override
    protected String footer() {
        return "Tab: next field     Enter: register     Esc: back";
    }

    private void register() {
        if (!password.text().equals(again.text())) {
            game.tip("The two passwords differ.");
            return;
        }
        await(skin(), game.connected().register(name.text().strip(), password.text()), game.orTip(done -> logIn()));
    }

    private void logIn() {
        await(skin(), game.net.login(name.text().strip(), password.text()), game.orTip(game::onLogin));
    }
}
