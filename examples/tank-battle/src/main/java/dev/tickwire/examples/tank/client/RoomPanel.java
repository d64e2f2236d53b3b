package dev.tickwire.examples.tank.client;

import static dev.tickwire.ui.Controls.button;
import static dev.tickwire.ui.Controls.column;
import static dev.tickwire.ui.Controls.label;
import static dev.tickwire.ui.Controls.row;
import static dev.tickwire.ui.Controls.space;

import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Request;
import dev.tickwire.examples.common.panels.MenuPanel;
import dev.tickwire.examples.common.panels.Palette;
import dev.tickwire.examples.tank.protocol.MsgGetRoomInfo;
import dev.tickwire.examples.tank.protocol.TankProtocol;
import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.net.room.JoinedRoom;
import dev.tickwire.net.room.RoomRequest;
import dev.tickwire.ui.Control;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The two camps before a battle. */
final class RoomPanel extends MenuPanel {
    private final GameMain game;
    private final Control camps = row().id("camps").gap(20);
    private final Control start = button("Start", this::start)
            .id("start")
            .style("primary")
            .asDefault()
            .grow();
    private final Control addBot =
            button("Add a bot", () -> ask(new TankProtocol.AddBot())).id("addBot");
    private final Control changeCamp = button("Change camp", this::changeCamp).id("changeCamp");
    private List<MsgGetRoomInfo.Player> players = List.of();

    RoomPanel(GameMain game) {
        super(
                "Room " + Objects.requireNonNull(game.net.room()).info().id(),
                "The owner starts the battle once each camp has a tank.");
        this.game = game;
    }

    @Override
    protected List<Control> contents() {
        Control leave = button("Leave", () -> ask(new RoomRequest.Leave())).id("leave");
        return List.of(camps, space().height(4), row(start, addBot, changeCamp, leave));
    }

    @Override
    protected int cardWidth() {
        return 900;
    }

    @Override
    protected String footer() {
        return "W A S D: drive     Mouse: aim     Click or Space: fire     Esc: leave";
    }

    @Override
    protected void onShow() {
        show(MsgGetRoomInfo.getDefaultInstance());
        own(game.net.addMsgListener(MsgGetRoomInfo.class, this::show));
        await(game.net.request(MsgGetRoomInfo.getDefaultInstance(), MsgGetRoomInfo.class), game.orTip(this::show));
    }

    @Override
    protected void onUpdate(float seconds) {
        boolean owner = isOwner();
        start.setEnabled(owner && !players.isEmpty());
        start.setText(!owner ? "Waiting for the owner" : players.size() == 1 ? "Start against bots" : "Start");
        addBot.setEnabled(owner && players.size() < 2 * TankMap.CAMP_SIZE);
    }

    @Override
    protected boolean onBack() {
        return find("leave").press();
    }

    private boolean isOwner() {
        JoinedRoom room = game.net.room();
        return room != null && room.me().owner();
    }

    private void show(MsgGetRoomInfo info) {
        players = info.getPlayersList();
        camps.setChildren(List.of(camp(1), camp(2)));
    }

    private Control camp(int camp) {
        Content.Skin skin = game.content.skin(camp);
        List<Control> seats = new ArrayList<>();
        seats.add(label(skin.name() + " camp").style("heading").setColor(skin.labelRgb()));
        players.stream().filter(player -> player.getCamp() == camp).forEach(player -> seats.add(seat(player)));
        while (seats.size() <= TankMap.CAMP_SIZE) {
            seats.add(row(label("Free seat").style("muted")).style("well").height(72));
        }
        return column().setChildren(seats).width(408);
    }

    private Control seat(MsgGetRoomInfo.Player player) {
        String id = player.getId();
        Control name = label(id).grow().setColor(id.equals(game.name()) ? Palette.ACCENT : Palette.TEXT);
        Control seat = player.getIsBot()
                ? row(
                        name,
                        button("Remove", () -> ask(new TankProtocol.RemoveBot(id)))
                                .id(id)
                                .setVisible(isOwner()))
                : row(
                        name,
                        label("Owner").style("small").setColor(Palette.GOLD).setVisible(player.getIsOwner() != 0),
                        label(player.getWin() + " won, " + player.getLost() + " lost")
                                .style("muted"));
        return seat.style("well").height(72);
    }

    /** A lone player gets a full battle. */
    private void start() {
        for (int seat = 1; players.size() == 1 && seat < 2 * TankMap.CAMP_SIZE; seat++) {
            // Should somebody take the seat first, the refusal is no loss.
            game.net.request(new TankProtocol.AddBot());
        }
        ask(new RoomRequest.Start());
    }

    private void changeCamp() {
        ask(new RoomRequest.ChooseTeam(
                3 - Objects.requireNonNull(game.net.room()).me().team()));
    }

    private void ask(Request<Done> request) {
        await(skin(), game.net.request(request), game.orTip());
    }
}
