package dev.tickwire.examples.tank.client;

import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.Identity;
import dev.tickwire.examples.common.panels.NetStatus;
import dev.tickwire.examples.common.panels.TipPanel;
import dev.tickwire.examples.tank.protocol.MsgEnterBattle;
import dev.tickwire.examples.tank.protocol.TankProtocol;
import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.net.MatchSearch;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.room.RoomEvent;
import dev.tickwire.net.room.Seat;
import dev.tickwire.net.sync.Smoothing;
import dev.tickwire.ui.PanelManager;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** The client without its window: the connection, and which panel follows which. */
public final class GameMain {
    final NetManager net;
    final Content content;
    final Display display;
    final LastName lastName;
    Smoothing smoothing = Smoothing.BUFFERED;
    boolean autoAim = true;

    private final PanelManager panels;
    private final String address;
    private String name = "";

    /** Opens the login panel. The caller updates the client and the panels, and closes the client. */
    public GameMain(
            NetManager net, String address, PanelManager panels, Content content, Display display, Path nameFile) {
        this.net = net;
        this.address = address;
        this.panels = panels;
        this.content = content;
        this.display = display;
        this.lastName = new LastName(nameFile);
        NetStatus.show(net, panels, this::showLogin);
        net.addMsgListener(RoomEvent.Entered.class, entered -> showRoom());
        net.addMsgListener(RoomEvent.Left.class, left -> showRoomList());
        net.addMsgListener(MsgEnterBattle.class, battle -> panels.switchTo(new BattlePanel(this, battle)));
        showLogin();
    }

    /** The battle on screen, if there is one. */
    public Optional<Field> field() {
        return panels.get(BattlePanel.class).map(battle -> battle.field);
    }

    /** Goes on to the next way of drawing the other tanks. */
    public void switchSmoothing() {
        List<Smoothing> all = List.of(Smoothing.values());
        smoothing = all.get((all.indexOf(smoothing) + 1) % all.size());
        field().ifPresent(field -> field.others().forEach(tank -> tank.smoothWith(smoothing)));
    }

    public void switchAutoAim() {
        autoAim = !autoAim;
    }

    /** Starts a session unless there is one. Nothing connects until the player asks for something. */
    NetManager connected() {
        net.connect(address);
        return net;
    }

    /** Cancelling the future, as a panel does when it closes, leaves the queue. */
    CompletableFuture<Reply<Seat>> quickMatch() {
        MatchSearch search = MatchSearch.start(net, TankProtocol.QUICK_MATCH, TankMap.CAMP_SIZE);
        CompletableFuture<Reply<Seat>> seat = search.seat();
        seat.whenComplete((reply, cancelled) -> search.cancel());
        return seat;
    }

    /** What to do with a reply: go on with its value, or tell the player why not. */
    <R> Consumer<Reply<R>> orTip(Consumer<? super R> then) {
        return reply -> reply.ifOk(then).ifRefused(refusal -> {
            // The end of a session has a tip of its own.
            if (!refusal.is(Refusal.Code.SESSION_LOST)) {
                tip(refusal.reason());
            }
        });
    }

    <R> Consumer<Reply<R>> orTip() {
        return orTip(value -> {});
    }

    void tip(String text) {
        panels.open(new TipPanel(text));
    }

    String name() {
        return name;
    }

    void onLogin(Identity player) {
        name = player.name();
        lastName.remember(name);
        showRoomList();
    }

    void showLogin() {
        // A failed attempt to connect keeps what was typed.
        if (!panels.isOpen(LoginPanel.class)) {
            panels.switchTo(new LoginPanel(this));
        }
    }

    void showRoomList() {
        panels.switchTo(new RoomListPanel(this));
    }

    void showRoom() {
        panels.switchTo(new RoomPanel(this));
    }
}
