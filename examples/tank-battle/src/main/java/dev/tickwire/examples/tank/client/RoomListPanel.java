package dev.tickwire.examples.tank.client;

import static dev.tickwire.ui.Controls.button;
import static dev.tickwire.ui.Controls.column;
import static dev.tickwire.ui.Controls.label;
import static dev.tickwire.ui.Controls.list;
import static dev.tickwire.ui.Controls.row;
import static dev.tickwire.ui.Controls.space;

import dev.tickwire.core.event.Subscription;
import dev.tickwire.core.message.Reply;
import dev.tickwire.examples.common.panels.MenuPanel;
import dev.tickwire.examples.common.panels.Palette;
import dev.tickwire.examples.tank.protocol.MsgGetAchieve;
import dev.tickwire.examples.tank.protocol.TankProtocol;
import dev.tickwire.net.login.LoginRequest;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.RoomInfo;
import dev.tickwire.net.room.RoomRequest;
import dev.tickwire.net.room.Seat;
import dev.tickwire.ui.Control;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The player's record, and the ways into a room. */
final class RoomListPanel extends MenuPanel {
    private static final Duration REFRESH_EVERY = Duration.ofSeconds(3);

    private final GameMain game;
    private final Control record = label("").id("record").setColor(Palette.GOLD);
    private final Control count = label("").style("muted").id("count");
    private final Control list = list().id("rooms").height(290).onAction(this::joinSelected);
    private List<RoomInfo> rooms = List.of();
    private Subscription nextRefresh = () -> {};

    RoomListPanel(GameMain game) {
        super("Rooms", "Join a battle, or open a room of your own.");
        this.game = game;
    }

    @Override
    protected List<Control> contents() {
        Control player = column(
                label(game.name()).style("heading").width(250),
                record,
                space().grow(),
                button("Quick match", this::quickMatch)
                        .id("quick")
                        .style("primary")
                        .asDefault(),
                button("Create a room", () -> enter(game.net.join(Join.create(TankProtocol.ROOM))))
                        .id("create"),
                button("Notepad", () -> panels().open(new NotepadPanel(game))).id("notepad"),
                button("Log out", this::logOut).id("logout"));
        Control choices = row(
                button("Join", this::joinSelected).id("join").grow(),
                button("Refresh", this::refresh).id("refresh").grow());
        return List.of(
                row(player.width(250), column(count, list, choices).grow()).gap(28));
    }

    @Override
    protected int cardWidth() {
        return 860;
    }

    @Override
    protected String footer() {
        return "Enter: quick match     Double click: join     Esc: log out";
    }

    @Override
    protected void onShow() {
        await(
                game.net.request(MsgGetAchieve.getDefaultInstance(), MsgGetAchieve.class),
                game.orTip(own -> record.setText(own.getWin() + " won, " + own.getLost() + " lost")));
        refresh();
    }

    @Override
    protected boolean onBack() {
        return find("logout").press();
    }

    private void refresh() {
        nextRefresh.cancel();
        await(game.net.request(RoomRequest.ListRooms.firstPage(TankProtocol.ROOM)), game.orTip(this::show));
    }

    private void show(RoomRequest.Page page) {
        int chosen = list.selected() < 0 ? -1 : rooms.get(list.selected()).id();
        rooms = page.rooms();
        list.setItems(rooms.stream().map(RoomListPanel::describe).toList())
                .setSelected(rooms.stream().map(RoomInfo::id).toList().indexOf(chosen));
        count.setText(
                rooms.isEmpty()
                        ? "No rooms yet. Create one, or play a quick match."
                        : (page.next() == 0 ? "Open rooms: " : "The oldest rooms: ") + rooms.size());
        nextRefresh.cancel();
        nextRefresh = after(REFRESH_EVERY, this::refresh);
    }

    private static String describe(RoomInfo room) {
        String state = room.playing() ? "in battle" : room.joinable() ? "waiting" : "full";
        return "Room %s   ·   %s of %s players   ·   %s".formatted(room.id(), room.players(), room.capacity(), state);
    }

    private void joinSelected() {
        if (list.selected() < 0) {
            game.tip("Choose a room in the list first.");
        } else {
            enter(game.net.join(Join.byId(rooms.get(list.selected()).id())));
        }
    }

    private void quickMatch() {
        Control button = find("quick").setText("Searching...");
        await(skin(), game.quickMatch(), seat -> {
            button.setText("Quick match");
            game.<Seat>orTip().accept(seat);
        });
    }

    private void enter(CompletableFuture<Reply<Seat>> request) {
        await(skin(), request, game.orTip());
    }

    private void logOut() {
        await(skin(), game.net.request(new LoginRequest.Logout()), game.orTip(done -> game.showLogin()));
    }
}
