package dev.tickwire.examples.snake.screen;

import static dev.tickwire.ui.Controls.button;
import static dev.tickwire.ui.Controls.label;
import static dev.tickwire.ui.Controls.list;
import static dev.tickwire.ui.Controls.row;

import dev.tickwire.examples.common.panels.MenuPanel;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.RoomInfo;
import dev.tickwire.net.room.RoomRequest;
import dev.tickwire.ui.Control;
import java.time.Duration;
import java.util.List;

/** Lists the server's arenas, for a spectator to choose from. */
final class WatchMenu extends MenuPanel {
    private final Client client;
    private final Control arenas = list().id("arenas").height(200).onAction(this::watch);
    private final Control status = label("Looking for arenas").style("muted");
    private List<RoomInfo> rooms = List.of();

    WatchMenu(Client client) {
        super("Watch", "Follow a match without playing");
        this.client = client;
    }

    @Override
    protected List<Control> contents() {
        Control watch = button("Watch", this::watch)
                .id("watch")
                .style("primary")
                .asDefault()
                .setEnabled(false);
        return List.of(status, arenas, row(button("Back", this::close).grow(), watch.grow()));
    }

    @Override
    protected void onShow() {
        client.connected();
        refresh();
    }

    @Override
    protected void onUpdate(float seconds) {
        find("watch").setEnabled(arenas.selected() >= 0);
    }

    private void refresh() {
        await(client.net.request(new RoomRequest.ListRooms(null, 0, 0)), reply -> {
            reply.ifOk(page -> show(page.rooms())).ifRefused(refusal -> status.setText(refusal.reason()));
            after(Duration.ofSeconds(2), this::refresh);
        });
    }

    private void show(List<RoomInfo> found) {
        int chosen = arenas.selected() < 0 ? 0 : rooms.get(arenas.selected()).id();
        rooms = found;
        status.setText(rooms.isEmpty() ? "Nobody is playing on this server yet" : "Choose an arena");
        arenas.setItems(rooms.stream()
                .map(room -> "Arena %d, %s: %d of %d players"
                        .formatted(room.id(), room.kind(), room.players(), room.capacity()))
                .toList());
        int row = rooms.stream().map(RoomInfo::id).toList().indexOf(chosen);
        arenas.setSelected(rooms.isEmpty() ? -1 : Math.max(0, row));
    }

    private void watch() {
        if (arenas.selected() >= 0) {
            client.enter(Join.byId(rooms.get(arenas.selected()).id()).asSpectator());
        }
    }
}
