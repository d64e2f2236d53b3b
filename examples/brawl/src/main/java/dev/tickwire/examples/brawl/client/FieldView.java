package dev.tickwire.examples.brawl.client;

import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FillViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.tickwire.examples.brawl.client.Brush.Shape;
import dev.tickwire.examples.brawl.rules.Messages.Die;
import dev.tickwire.examples.brawl.rules.Messages.Fighter;
import dev.tickwire.examples.brawl.rules.Messages.Heart;
import dev.tickwire.examples.brawl.rules.Messages.Hit;
import dev.tickwire.examples.brawl.rules.Player;
import dev.tickwire.examples.brawl.rules.Rules;
import dev.tickwire.examples.common.panels.Palette;
import dev.tickwire.examples.common.window.GameWindow;
import dev.tickwire.examples.common.window.Theme;
import dev.tickwire.net.sync.EntityEvent;
import dev.tickwire.net.sync.Vec;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps a human for each fighter that the server shows us, and draws them with the field around the player. */
final class FieldView {
    private final Player player;
    private final Map<Integer, BaseHuman> humans = new LinkedHashMap<>();
    private final Effects effects = new Effects();
    private final Brush brush = new Brush();

    /** It crops rather than widens, so that no shape of window looks past what the server sends. */
    private final Viewport viewport = new FillViewport(GameWindow.WIDTH, GameWindow.HEIGHT, new OrthographicCamera());

    private Vec camera = Vec.ZERO;
    private double seconds;

    FieldView(Player player) {
        this.player = player;
        player.fighters.addListener(this::onFighter);
    }

    @Nullable
    CtrlHuman own() {
        return humans.get(player.fighters.ownId()) instanceof CtrlHuman own ? own : null;
    }

    Vec pointAt(int screenX, int screenY) {
        Vector2 point = viewport.unproject(new Vector2(screenX, screenY));
        return new Vec(point.x, point.y);
    }

    private void onFighter(EntityEvent<Fighter> event) {
        BaseHuman human = humans.get(event.id());
        if (event instanceof EntityEvent.Added<Fighter> added) {
            boolean ours = added.id() == player.fighters.ownId();
            humans.put(
                    added.id(),
                    ours
                            ? new CtrlHuman(player, added.entity())
                            : new SyncHuman(player.fighters, added.id(), added.entity()));
            camera = ours ? Rules.position(added.entity()) : camera;
        } else if (event instanceof EntityEvent.Changed<Fighter> changed && human != null) {
            int healing = changed.entity().getHp() - changed.before().getHp();
            if (healing > 0) {
                effects.say("+" + healing, human.position, Palette.ACCENT);
            }
            human.onChanged(changed.entity());
        } else {
            humans.remove(event.id());
        }
    }

    void onHit(Hit hit) {
        BaseHuman target = humans.get(hit.getTarget());
        if (target == null) {
            return;
        }
        boolean taken = target instanceof CtrlHuman;
        boolean dealt = hit.getAttacker() == player.fighters.ownId();
        target.flinch();
        effects.burst(target.position, 0xfff2c4, 7, 55);
        if (taken || dealt) {
            effects.say("-" + Rules.DAMAGE, target.position, taken ? Palette.DANGER : Palette.GOLD);
            effects.shake(taken ? 10 : 4);
        }
    }

    void onDie(Die die) {
        BaseHuman target = humans.get(die.getTarget());
        if (target != null) {
            effects.burst(target.position, target.colour, 22, 110);
        }
    }

    void update(float elapsed) {
        seconds += elapsed;
        effects.update(elapsed);
        humans.values().forEach(human -> human.animate(elapsed));
        CtrlHuman own = own();
        if (own != null) {
            camera = own.position.toward(camera, Math.exp(-8 * elapsed));
        }
    }

    void draw(int width, int height, Theme theme) {
        Vec eye = camera.plus(effects.cameraOffset());
        viewport.getCamera().position.set((float) eye.x(), (float) eye.y(), 0);
        viewport.update(width, height);
        ScreenUtils.clear(Theme.color(Ground.GRASS));
        brush.batch.setProjectionMatrix(viewport.getCamera().combined);
        brush.batch.begin();
        Ground.draw(brush, eye, new Vec(GameWindow.WIDTH, GameWindow.HEIGHT).times(0.52));
        player.hearts.entities().values().forEach(this::drawHeart);
        CtrlHuman own = own();
        if (own != null) {
            own.drawMarks(brush);
            humans.values().stream()
                    .filter(human -> human != own)
                    .min(Comparator.comparing(human -> human.position.distanceTo(own.position)))
                    .ifPresentOrElse(
                            nearest -> own.drawPointer(brush, nearest.position, nearest.colour),
                            () -> own.drawPointer(brush, Vec.ZERO, Palette.TEXT));
        }
        humans.values().forEach(human -> human.drawBody(brush));
        humans.values().forEach(human -> human.drawHealth(brush));
        humans.values().forEach(human -> human.drawName(brush, theme.getFont("small")));
        effects.draw(brush, theme.getFont("heading"));
        brush.batch.end();
    }

    private void drawHeart(Heart heart) {
        Vec at = Rules.position(heart);
        double size = 15 + 1.5 * Math.sin(6 * seconds);
        brush.colour(Palette.DANGER, 0.16).disc(at, size + 11);
        brush.colour(0xffffff).draw(Shape.HEART, at, size + 2.5);
        brush.colour(Palette.DANGER).draw(Shape.HEART, at, size);
    }

    void dispose() {
        brush.dispose();
    }
}
