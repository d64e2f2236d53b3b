package dev.tickwire.examples.brawl.client;

import static dev.tickwire.ui.Controls.column;
import static dev.tickwire.ui.Controls.label;
import static dev.tickwire.ui.Controls.progress;
import static dev.tickwire.ui.Controls.row;
import static dev.tickwire.ui.Controls.stack;

import dev.tickwire.examples.brawl.rules.Messages.Die;
import dev.tickwire.examples.brawl.rules.Messages.Fighter;
import dev.tickwire.examples.brawl.rules.Messages.Standings;
import dev.tickwire.examples.brawl.rules.Player;
import dev.tickwire.examples.brawl.rules.Rules;
import dev.tickwire.examples.common.panels.Palette;
import dev.tickwire.examples.common.panels.ResultPanel;
import dev.tickwire.net.NetManager;
import dev.tickwire.ui.Anchor;
import dev.tickwire.ui.BasePanel;
import dev.tickwire.ui.Control;
import dev.tickwire.ui.Layer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Health, the standings, news of knockouts nearby, and the way back in after one's own. */
final class HudPanel extends BasePanel {
    private static final int NEWS_LINES = 4;

    private final NetManager net;
    private final Player player;
    private final Control health = progress();
    private final Control hp = label("");
    private final Control score = label("").setColor(Palette.GOLD);
    private final Control crowd = label("").style("muted");
    private final Control best = column().gap(4);
    private final Control feed = column().gap(4).style("hud").setVisible(false);
    private final List<Control> news = new ArrayList<>();
    private Standings standings = Standings.getDefaultInstance();
    private String name = "";

    HudPanel(NetManager net, Player player) {
        super(Layer.HUD);
        this.net = net;
        this.player = player;
    }

    @Override
    protected Control buildSkin() {
        Control keys = label("Click: walk     Right-click or Space: attack     Esc: leave     F3: network");
        return stack(
                        column(row(hp.grow(), score), health)
                                .style("hud")
                                .width(300)
                                .anchor(Anchor.BOTTOM_LEFT),
                        column(best, crowd).style("hud").width(250).anchor(Anchor.TOP_RIGHT),
                        feed.anchor(Anchor.TOP),
                        column(keys.style("small")).style("hud").anchor(Anchor.BOTTOM_RIGHT))
                .pad(16)
                .grow();
    }

    @Override
    protected void onShow() {
        own(net.addMsgListener(Standings.class, this::onStandings));
        own(net.addMsgListener(Die.class, this::onDie));
    }

    @Override
    protected void onUpdate(float seconds) {
        Fighter me = player.me.entity();
        int left = me == null ? 0 : me.getHp();
        health.setProgress((float) left / Rules.FULL_HP).setColor(BaseHuman.healthColour(left));
        hp.setText("Health " + left);
        if (me != null) {
            name = me.getName();
            score.setText("Knockouts " + me.getKnockouts());
        }
        crowd.setText(standings.getFighters() + " on the field, "
                + player.fighters.entities().size() + " in sight");
    }

    @Override
    protected boolean onBack() {
        net.leave();
        return true;
    }

    private void onStandings(Standings next) {
        standings = next;
        best.setChildren(next.getBestList().stream().map(this::line).toList());
    }

    private Control line(Standings.Line line) {
        int colour = line.getName().equals(name) ? Palette.ACCENT : Palette.TEXT;
        return row(
                label(line.getName()).style("small").setColor(colour).grow(),
                label(String.valueOf(line.getKnockouts())).style("small").setColor(colour));
    }

    private void onDie(Die die) {
        int ownId = player.fighters.ownId();
        Control line = label(die.getAttackerName() + " knocked out " + die.getTargetName())
                .style("small")
                .anchor(Anchor.CENTER)
                .setColor(die.getAttacker() == ownId ? Palette.GOLD : Palette.TEXT);
        news.add(line);
        showNews();
        after(Duration.ofSeconds(3), () -> {
            news.remove(line);
            showNews();
        });
        if (die.getTarget() == ownId) {
            after(Duration.ofSeconds(1), this::offerAnotherGo);
        }
    }

    private void showNews() {
        feed.setChildren(List.copyOf(news.subList(Math.max(0, news.size() - NEWS_LINES), news.size())))
                .setVisible(!news.isEmpty());
    }

    private void offerAnotherGo() {
        List<ResultPanel.Standing> lines = standings.getBestList().stream()
                .map(line -> new ResultPanel.Standing(
                        line.getName(),
                        String.valueOf(line.getKnockouts()),
                        line.getName().equals(name)))
                .toList();
        panels().open(new ResultPanel("Knocked out", false, lines)
                .choice("Fight again", player::enter)
                .choice("Leave", net::leave));
    }
}
