package dev.tickwire.examples.snake.screen;

import static dev.tickwire.ui.Controls.column;
import static dev.tickwire.ui.Controls.label;
import static dev.tickwire.ui.Controls.row;
import static dev.tickwire.ui.Controls.space;
import static dev.tickwire.ui.Controls.stack;

import dev.tickwire.examples.common.panels.Palette;
import dev.tickwire.examples.common.panels.ReconnectPanel;
import dev.tickwire.examples.common.panels.ResultPanel;
import dev.tickwire.examples.snake.rules.Order;
import dev.tickwire.examples.snake.rules.Snake;
import dev.tickwire.examples.snake.rules.SnakeWorld;
import dev.tickwire.examples.snake.rules.Standings;
import dev.tickwire.lockstep.CmdModule;
import dev.tickwire.net.NetManager;
import dev.tickwire.ui.Anchor;
import dev.tickwire.ui.BasePanel;
import dev.tickwire.ui.Control;
import dev.tickwire.ui.Layer;
import java.util.List;

/** The HUD of a live match: the connection and the controls. It opens the panels for death, catching up and the end. */
final class PlayPanel extends BasePanel {
    static final String CONTROLS = "Steer: mouse, arrows or WASD      Boost: hold Space or click      Leave: Esc";

    private static final String SPECTATING = "Spectating      Next snake: Up and Down      Leave: Esc";
    /** Catching up is usually over at once, and a panel would only flash. */
    private static final float QUIET_SECONDS = 0.2f;

    private static final int NOTICE_FRAMES = 40;

    private final Client client;
    private final CmdModule<Order, SnakeWorld> cmd;
    private final Control ping = label("").id("ping").style("small");
    private final Control behind = label("").id("behind").style("small");
    private final Control notice = label("").id("notice").style("heading").setColor(Palette.GOLD);
    private final Control noticePlate = column(notice).style("hud").setVisible(false);
    private long noticeUntil;
    private float secondsBehind;

    PlayPanel(Client client) {
        super(Layer.HUD);
        this.client = client;
        this.cmd = client.cmd;
    }

    @Override
    protected Control buildSkin() {
        boolean playing = cmd.slot() >= 0;
        Control boost = client.widgets.boostButton().anchor(Anchor.BOTTOM);
        return stack(
                        column(ping, behind).style("hud").gap(3).width(170).anchor(Anchor.TOP_LEFT),
                        column(space().height(76), noticePlate).anchor(Anchor.TOP),
                        row(client.widgets.joystick(), column(space().grow(), boost))
                                .anchor(Anchor.BOTTOM_LEFT)
                                .setVisible(playing),
                        column(label(playing ? CONTROLS : SPECTATING).style("muted"))
                                .style("hud")
                                .anchor(Anchor.BOTTOM))
                .pad(16)
                .grow();
    }

    @Override
    protected void onShow() {
        own(panels().overlay().add("Frames behind", cmd::framesBehind));
        // Only a confirmed kill is announced: a predicted one may yet be rolled back.
        own(cmd.onFrame(frame -> cmd.confirmed().snakes().stream()
                .filter(snake ->
                        !snake.isAlive() && snake.age() == 0 && cmd.slot() >= 0 && snake.killer() == cmd.slot())
                .forEach(victim -> {
                    notice.setText("You got " + victim.name() + "!");
                    noticeUntil = frame.number() + NOTICE_FRAMES;
                })));
    }

    @Override
    protected void onUpdate(float seconds) {
        ping.setText("Ping " + client.net.stats().roundTrip().toMillis() + " ms");
        behind.setText("Frames behind " + cmd.framesBehind());
        noticePlate.setVisible(cmd.frame() < noticeUntil);
        showCatchingUp(seconds);
        if (cmd.outcome().isPresent()) {
            client.showResult(cmd.outcome().get().result(Standings.class).orElseGet(cmd.confirmed()::standings));
        } else if (cmd.slot() >= 0) {
            showRevive(cmd.confirmed().snakes().get(cmd.slot()));
        }
    }

    private void showRevive(Snake own) {
        if (own.isAlive() || cmd.simulation().snakes().get(own.slot()).isAlive()) {
            panels().close(RevivePanel.class);
        } else if (!panels().isOpen(RevivePanel.class) && own.age() >= RevivePanel.OPENS_AFTER_FRAMES) {
            String cause = own.killer() == Snake.WALL
                    ? "the wall"
                    : cmd.confirmed().snakes().get(own.killer()).name();
            panels().open(new RevivePanel(cause, () -> cmd.submit(new Order.Revive()), client::leave));
        }
    }

    private void showCatchingUp(float seconds) {
        if (client.net.state() != NetManager.State.CONNECTED) {
            return;
        }
        secondsBehind = cmd.progress() < 1 ? secondsBehind + seconds : 0;
        if (secondsBehind > QUIET_SECONDS) {
            panels().open(new ReconnectPanel(client::leave)).setProgress(cmd.progress());
        } else {
            panels().close(ReconnectPanel.class);
        }
    }

    @Override
    protected void onClose() {
        panels().close(ReconnectPanel.class);
    }

    @Override
    protected boolean onBack() {
        if (cmd.slot() < 0) {
            client.leave();
        } else {
            panels().open(new ResultPanel("Leave the match?", false, List.of())
                    .choice("Leave", client::leave)
                    .choice("Stay", () -> {}));
        }
        return true;
    }
}
