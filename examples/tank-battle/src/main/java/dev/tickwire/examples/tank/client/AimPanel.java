package dev.tickwire.examples.tank.client;

import static dev.tickwire.ui.Controls.custom;

import dev.tickwire.ui.BasePanel;
import dev.tickwire.ui.Control;
import dev.tickwire.ui.Layer;

/** The crosshair, the impact marker, the name tags and the radar, which the window draws. */
final class AimPanel extends BasePanel {
    private final Display display;
    private final Field field;

    AimPanel(Display display, Field field) {
        super(Layer.HUD);
        this.display = display;
        this.field = field;
    }

    @Override
    protected Control buildSkin() {
        return custom(() -> display.newSights(field)).grow();
    }
}
