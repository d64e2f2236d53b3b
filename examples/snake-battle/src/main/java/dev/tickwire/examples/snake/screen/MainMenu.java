package dev.tickwire.examples.snake.screen;

import static dev.tickwire.ui.Controls.button;
import static dev.tickwire.ui.Controls.field;
import static dev.tickwire.ui.Controls.label;
import static dev.tickwire.ui.Controls.row;

import dev.tickwire.examples.common.panels.MenuPanel;
import dev.tickwire.examples.snake.room.SnakeRoom;
import dev.tickwire.net.room.Join;
import dev.tickwire.ui.Control;
import java.util.ArrayList;
import java.util.List;

/** The first screen. */
final class MainMenu extends MenuPanel {
    private final Client client;
    private final Control name = field("Player").id("name").maxLength(16);

    MainMenu(Client client) {
        super("Snake battle", "Eat, grow, and make the others run into you");
        this.client = client;
        name.setText(client.name);
    }

    @Override
    protected List<Control> contents() {
        List<Control> choices = new ArrayList<>();
        client.seats.recall().ifPresent(key -> choices.add(choice("Rejoin your match", Join.seat(key))));
        choices.add(choice("Timed match", Join.orCreate(SnakeRoom.TIMED)));
        choices.add(choice("Endless arena", Join.orCreate(SnakeRoom.ENDLESS)));
        choices.add(button("Watch", () -> panels().push(new WatchMenu(client))).id("Watch"));
        choices.get(0).style("primary").asDefault();
        choices.add(0, row(label("Your name").style("muted"), name.grow()));
        return choices;
    }

    @Override
    protected String footer() {
        return PlayPanel.CONTROLS;
    }

    private Control choice(String text, Join join) {
        Runnable enter = () -> {
            client.name = name.text();
            client.enter(join);
        };
        return button(text, enter).id(text);
    }
}
