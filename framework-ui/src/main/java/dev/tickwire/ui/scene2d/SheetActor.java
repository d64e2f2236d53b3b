package dev.tickwire.ui.scene2d;

import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.scenes.scene2d.ui.Stack;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import dev.tickwire.ui.Sheet;
import org.jspecify.annotations.Nullable;

/** One panel on the stage: a shade if it is modal, its skin, and a notice while it is busy. */
final class SheetActor extends Stack {
    /** A request that is answered sooner would only make the notice flicker. */
    private static final float BUSY_AFTER_SECONDS = 0.2f;

    final ActorMirror skin;
    /** Where the keyboard goes when this panel is on top. */
    @Nullable
    ActorMirror lastFocus;

    private final Table busyNotice = new Table();
    private float busySeconds;

    SheetActor(Sheet sheet, Skin theme) {
        skin = new ActorMirror(sheet.skin(), theme);
        setFillParent(true);
        Table placed = skin.anchored();
        if (sheet.modal()) {
            placed.setBackground(theme.getDrawable("shade"));
            placed.setTouchable(Touchable.enabled);
        }
        add(placed);
        busyNotice
                .add(new Label("Waiting for the server...", theme, "muted"))
                .expand()
                .bottom()
                .pad(16);
        busyNotice.setTouchable(Touchable.disabled);
        add(busyNotice);
    }

    void show(Sheet sheet, float seconds) {
        skin.sync();
        getColor().a = sheet.opacity();
        setVisible(sheet.opacity() > 0);
        setTouchable(sheet.takesInput() ? Touchable.childrenOnly : Touchable.disabled);
        busySeconds = sheet.busy() ? busySeconds + seconds : 0;
        busyNotice.setVisible(busySeconds > BUSY_AFTER_SECONDS);
    }
}
