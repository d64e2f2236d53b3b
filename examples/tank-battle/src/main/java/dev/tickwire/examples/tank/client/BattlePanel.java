package dev.tickwire.examples.tank.client;

import dev.tickwire.examples.common.panels.Palette;
import dev.tickwire.examples.common.panels.ResultPanel;
import dev.tickwire.examples.tank.protocol.MsgBattleResult;
import dev.tickwire.examples.tank.protocol.MsgEnterBattle;
import dev.tickwire.examples.tank.protocol.MsgFire;
import dev.tickwire.examples.tank.protocol.MsgHit;
import dev.tickwire.examples.tank.protocol.MsgLeaveBattle;
import dev.tickwire.examples.tank.protocol.MsgSyncTank;
import dev.tickwire.examples.tank.protocol.TankProtocol;
import dev.tickwire.ui.BasePanel;
import dev.tickwire.ui.Layer;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The HUD. It runs the battle for as long as it is open. */
final class BattlePanel extends BasePanel {
    /** Long enough to see the last tank go up. */
    private static final Duration RESULT_DELAY = Duration.ofMillis(1500);

    final Field field;

    private final GameMain game;
    private double secondsLeft;

    BattlePanel(GameMain game, MsgEnterBattle battle) {
        super(Layer.HUD);
        this.game = game;
        this.field = new Field(game, battle);
        this.secondsLeft = battle.getTimeLimitSeconds();
    }

    @Override
    protected String skinPath() {
        return "battle.json";
    }

    @Override
    protected void onShow() {
        own(game.net.addMsgListener(MsgSyncTank.class, field::onSync));
        own(game.net.addMsgListener(MsgFire.class, field::onFire));
        own(game.net.addMsgListener(MsgHit.class, field::onHit));
        own(game.net.addMsgListener(MsgLeaveBattle.class, field::onLeave));
        own(game.net.addMsgListener(TankProtocol.PutBack.class, field.own()::putBack));
        own(game.net.addMsgListener(MsgBattleResult.class, this::onResult));
        own(panels().overlay().add("Frames behind", this::framesBehind));
        find("name")
                .setText(field.own().id())
                .setColor(game.content.skin(field.own().camp()).labelRgb());
        panels().open(new AimPanel(game.display, field));
        panels().open(new KillPanel(game, field));
    }

    @Override
    protected void onUpdate(float seconds) {
        Display.Input input = game.display.read(seconds);
        field.update(panels().isModalOpen() ? Display.Input.NONE : input, seconds);
        secondsLeft = Math.max(0, secondsLeft - (field.isOver() ? 0 : seconds));
        showScore();
        showOwnTank();
        find("ping").setText("Ping " + game.net.stats().roundTrip().toMillis() + " ms");
        find("smoothing").setText("smoothing: " + game.smoothing.name().toLowerCase(Locale.ROOT));
        find("autoAim").setText("auto-aim: " + (game.autoAim ? "on" : "off"));
    }

    @Override
    protected boolean onBack() {
        if (!field.isOver()) {
            panels().open(new LeavePanel(game));
        }
        return true;
    }

    private void showScore() {
        for (int camp = 1; camp <= 2; camp++) {
            Content.Skin skin = game.content.skin(camp);
            find("camp" + camp)
                    .setText(skin.name() + " " + field.living(camp).count())
                    .setColor(skin.labelRgb());
        }
        int whole = (int) Math.ceil(secondsLeft);
        find("clock").setText(String.format(Locale.ROOT, "%d:%02d", whole / 60, whole % 60));
    }

    private void showOwnTank() {
        CtrlTank own = field.own();
        find("hp").setText(own.hp() + " hp");
        find("health")
                .setVisible(own.isAlive())
                .setProgress(own.health())
                .setColor(own.health() > 0.35 ? Palette.ACCENT : Palette.DANGER);
        find("fate").setVisible(!own.isAlive() && !field.isOver());
        BaseTank watched = field.watched();
        find("watching").setText("Your tank is destroyed." + (watched.equals(own) ? "" : " Watching " + watched.id()));
    }

    private String framesBehind() {
        double most = field.others()
                .filter(BaseTank::isAlive)
                .mapToDouble(SyncTank::framesBehind)
                .max()
                .orElse(0);
        return String.format(Locale.ROOT, "%.1f", most);
    }

    private void onResult(MsgBattleResult result) {
        field.end();
        panels().close(LeavePanel.class);
        panels().close(AimPanel.class);
        boolean won = result.getWinCamp() == field.own().camp();
        List<ResultPanel.Standing> standings = field.tanks().stream()
                .sorted(Comparator.comparingInt(tank -> -tank.damageDealt))
                .map(this::standing)
                .toList();
        after(
                RESULT_DELAY,
                () -> panels().open(new ResultPanel(won ? "Victory" : "Defeat", won, standings)
                        .choice("Back to the room", game::showRoom)));
    }

    private ResultPanel.Standing standing(BaseTank tank) {
        return new ResultPanel.Standing(
                tank.id() + " (" + game.content.skin(tank.camp()).name() + ")",
                tank.kills + (tank.kills == 1 ? " kill, " : " kills, ") + tank.damageDealt + " damage",
                tank.equals(field.own()));
    }
}
