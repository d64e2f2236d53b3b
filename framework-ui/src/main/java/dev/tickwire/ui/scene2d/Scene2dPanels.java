package dev.tickwire.ui.scene2d;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.scenes.scene2d.utils.UIUtils;
import dev.tickwire.ui.Control;
import dev.tickwire.ui.Kind;
import dev.tickwire.ui.Layer;
import dev.tickwire.ui.PanelManager;
import dev.tickwire.ui.Sheet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Shows a {@link PanelManager} on a stage, and gives it Tab, Enter, Escape and F3. The game makes the stage its first
 * input processor, calls {@link #update} and draws the stage.
 *
 * <p>The theme needs a style named {@code default} for each kind of control in use, the label styles {@code small} and
 * {@code muted}, and the drawables {@code shade} and {@code overlay}.
 */
public final class Scene2dPanels {
    private final PanelManager panels;
    private final Stage stage;
    private Skin theme;
    private Map<Control, SheetActor> actors = Map.of();
    /** The topmost panel that takes input, unless it is a HUD, whose keys are the game's. */
    private @Nullable SheetActor top;

    private @Nullable ActorMirror focus;

    public Scene2dPanels(PanelManager panels, Stage stage, Skin theme) {
        this.panels = panels;
        this.stage = stage;
        this.theme = theme;
        stage.addCaptureListener(new Keyboard());
    }

    /** Builds every actor afresh in another theme, such as one with fonts for a new window size. */
    public void setTheme(Skin theme) {
        this.theme = theme;
        if (focus != null) {
            focus.control().focus();
        }
        actors.values().forEach(Actor::remove);
        actors = Map.of();
    }

    /** Updates the panels, then the stage. */
    public void update(float seconds) {
        panels.update();
        Map<Control, SheetActor> gone = new HashMap<>(actors);
        actors = new HashMap<>();
        top = null;
        for (Sheet sheet : panels.sheets()) {
            SheetActor actor = gone.remove(sheet.skin());
            if (actor == null) {
                actor = new SheetActor(sheet, theme);
                stage.addActor(actor);
            }
            actors.put(sheet.skin(), actor);
            actor.toFront();
            actor.show(sheet, seconds);
            if (sheet.takesInput() && (sheet.layer() != Layer.HUD || sheet.modal())) {
                top = actor;
            }
        }
        gone.values().forEach(Actor::remove);
        settleFocus();
        stage.act(seconds);
    }

    /** Gives the keyboard to the control that asked, else the one clicked, else the top panel's last or first field. */
    private void settleFocus() {
        focus = actors.values().stream()
                .flatMap(actor -> actor.skin.takeFocusRequest().stream())
                .findFirst()
                .or(this::focused)
                .or(this::usualFocus)
                .orElse(null);
        stage.setKeyboardFocus(focus == null ? null : focus.widget);
        if (top != null && focus != null) {
            top.lastFocus = focus;
        }
    }

    private Optional<ActorMirror> focused() {
        Actor widget = stage.getKeyboardFocus();
        return actors.values().stream()
                .filter(actor -> widget != null && widget.isDescendantOf(actor))
                .flatMap(actor -> actor.skin.focusOrder().stream())
                .filter(mirror -> mirror.widget == widget)
                .findFirst();
    }

    private Optional<ActorMirror> usualFocus() {
        if (top == null) {
            return Optional.empty();
        }
        List<ActorMirror> order = top.skin.focusOrder();
        return Optional.ofNullable(top.lastFocus)
                .filter(order::contains)
                .or(() -> order.stream()
                        .filter(mirror -> mirror.control().kind().takesTyping())
                        .findFirst());
    }

    private boolean tab() {
        List<ActorMirror> order = top == null ? List.of() : top.skin.focusOrder();
        if (order.isEmpty()) {
            return false;
        }
        int at = focused().map(order::indexOf).orElse(-1);
        int next = UIUtils.shift() ? Math.max(at, 0) - 1 : at + 1;
        return stage.setKeyboardFocus(order.get(Math.floorMod(next, order.size())).widget);
    }

    private boolean confirm() {
        Optional<Control> control = focused().map(ActorMirror::control);
        return control.filter(it -> it.kind() == Kind.AREA).isEmpty()
                && (control.map(Control::press).orElse(false) || panels.confirm());
    }

    private final class Keyboard extends InputListener {
        /** A key that was answered here also types a character, which no field should get. */
        private boolean answered;

        @Override
        public boolean keyDown(InputEvent event, int key) {
            boolean blocked = panels.isModalOpen();
            answered = switch (key) {
                case Keys.F3 -> {
                    panels.overlay().toggle();
                    yield true;
                }
                case Keys.ESCAPE -> panels.back();
                case Keys.TAB -> tab();
                case Keys.ENTER, Keys.NUMPAD_ENTER -> confirm();
                case Keys.SPACE ->
                    focused()
                            .map(ActorMirror::control)
                            .filter(control -> control.kind() == Kind.BUTTON)
                            .map(Control::press)
                            .orElse(false);
                default -> false;
            };
            if (answered) {
                event.stop();
            }
            return answered || blocked;
        }

        @Override
        public boolean keyTyped(InputEvent event, char character) {
            if (answered && Character.isWhitespace(character)) {
                event.stop();
            }
            return panels.isModalOpen();
        }
    }
}
