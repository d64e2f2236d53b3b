package dev.tickwire.examples.brawl.client;

import static dev.tickwire.ui.Controls.button;
import static dev.tickwire.ui.Controls.field;
import static dev.tickwire.ui.Controls.label;

import dev.tickwire.core.message.Reply;
import dev.tickwire.examples.common.panels.MenuPanel;
import dev.tickwire.examples.common.panels.TipPanel;
import dev.tickwire.net.room.Seat;
import dev.tickwire.ui.Control;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Asks for a name, and joins the field under it. */
final class EnterPanel extends MenuPanel {
    private final Control name = field("Fighter").maxLength(14);
    private final Function<String, CompletableFuture<Reply<Seat>>> join;

    EnterPanel(Function<String, CompletableFuture<Reply<Seat>>> join) {
        super("Brawl", "One field, one sword, no teams");
        this.join = join;
    }

    @Override
    protected List<Control> contents() {
        return List.of(
                label("Your name").style("muted"),
                name,
                button("Fight", this::fight).style("primary").asDefault());
    }

    @Override
    protected String footer() {
        return "Four blows knock a fighter out. The fallen drop hearts.";
    }

    private void fight() {
        await(skin(), join.apply(name.text().isBlank() ? "Fighter" : name.text().strip()), reply -> {
            if (!reply.isOk()) {
                panels().open(new TipPanel(reply.refusal().reason()));
            }
        });
    }
}
