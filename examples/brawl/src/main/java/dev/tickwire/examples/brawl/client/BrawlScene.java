package dev.tickwire.examples.brawl.client;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import dev.tickwire.core.message.Reply;
import dev.tickwire.examples.brawl.rules.Brawl;
import dev.tickwire.examples.brawl.rules.Messages.Die;
import dev.tickwire.examples.brawl.rules.Messages.Hit;
import dev.tickwire.examples.brawl.rules.Player;
import dev.tickwire.examples.brawl.rules.Rules;
import dev.tickwire.examples.common.panels.NetStatus;
import dev.tickwire.examples.common.window.GameWindow;
import dev.tickwire.examples.common.window.Scene;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.RoomEvent;
import dev.tickwire.net.room.Seat;
import dev.tickwire.net.sync.Vec;
import dev.tickwire.ui.PanelManager;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;

/** Wires the client, the field, the panels and the mouse together. */
public final class BrawlScene extends Scene {
    private final GameWindow window;
    private final NetManager net;
    private final String address;
    private final Player player;
    private final FieldView field;

    private BrawlScene(GameWindow window, NetManager net, String address) {
        this.window = window;
        this.net = net;
        this.address = address;
        this.player = new Player(net);
        this.field = new FieldView(player);
        PanelManager panels = window.panels();
        NetStatus.show(net, panels, this::showMenu);
        panels.overlay().add("Moves unconfirmed", player.me::pendingInputs);
        panels.overlay().add("Frames behind", this::framesBehind);
        net.addMsgListener(Hit.class, field::onHit);
        net.addMsgListener(Die.class, field::onDie);
        net.addMsgListener(RoomEvent.Left.class, left -> showMenu());
        net.addMsgListener(RoomEvent.Entered.class, entered -> {
            panels.switchTo(new HudPanel(net, player));
            player.enter();
        });
        showMenu();
    }

    public static void open(NetManager.Builder client, String address) {
        try (NetManager net = client.build()) {
            GameWindow.run("Brawl", window -> new BrawlScene(window, net, address));
        }
    }

    private void showMenu() {
        if (!window.panels().isOpen(EnterPanel.class)) {
            window.panels().switchTo(new EnterPanel(this::join));
        }
    }

    private CompletableFuture<Reply<Seat>> join(String name) {
        net.connect(address);
        return net.join(Join.orCreate(Brawl.ROOM).withName(name));
    }

    /** How many of the server's ticks in the past the others are drawn. */
    private String framesBehind() {
        long behind = net.room() == null ? 0 : net.serverNanos() - player.fighters.seenNanos();
        return String.format(Locale.ROOT, "%.1f", (double) behind / Rules.TICK.toNanos());
    }

    @Override
    public void update(float seconds) {
        net.update();
        CtrlHuman own = field.own();
        if (own != null && !window.panels().isModalOpen()) {
            Vec pointer = field.pointAt(Gdx.input.getX(), Gdx.input.getY());
            if (isDown(Buttons.LEFT)) {
                own.walkTo(pointer);
            }
            if (isDown(Buttons.RIGHT) || Gdx.input.isKeyPressed(Keys.SPACE) || Gdx.input.isKeyJustPressed(Keys.SPACE)) {
                own.attackToward(pointer);
            }
        }
        field.update(seconds);
    }

    /** A quick click may begin and end between two frames. */
    private static boolean isDown(int button) {
        return Gdx.input.isButtonPressed(button) || Gdx.input.isButtonJustPressed(button);
    }

    @Override
    public boolean draw(int width, int height) {
        if (net.room() != null) {
            field.draw(width, height, window.theme());
        }
        return net.room() != null;
    }

    @Override
    public void dispose() {
        field.dispose();
    }
}
