package dev.tickwire.ui.swing;

import dev.tickwire.ui.Control;
import dev.tickwire.ui.PanelManager;
import dev.tickwire.ui.Sheet;
import java.awt.Component;
import java.awt.event.KeyEvent;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.KeyStroke;
import javax.swing.Timer;

/**
 * Shows a {@link PanelManager} as a Swing component, and gives it Enter, Escape and F3. It updates the panels for as
 * long as it is in a window. Make it, and the manager, on the event dispatch thread.
 */
public final class SwingPanels extends JLayeredPane {
    private static final int FRAME_MILLIS = 20;

    private final PanelManager panels;
    private final BiConsumer<String, JComponent> theme;
    private final Timer frames = new Timer(FRAME_MILLIS, event -> update());
    private Map<Control, SheetComponent> components = Map.of();
    private List<ComponentMirror> focusOrder = List.of();

    /** The theme is given each new component with the name of its control's style, to dress it. */
    public SwingPanels(PanelManager panels, BiConsumer<String, JComponent> theme) {
        this.panels = panels;
        this.theme = theme;
        onKey(KeyEvent.VK_ESCAPE, panels::back);
        onKey(KeyEvent.VK_F3, panels.overlay()::toggle);
        onKey(KeyEvent.VK_ENTER, () -> {
            if (!focused().map(mirror -> mirror.control().press()).orElse(false)) {
                panels.confirm();
            }
        });
    }

    @Override
    public void addNotify() {
        super.addNotify();
        frames.start();
    }

    @Override
    public void removeNotify() {
        frames.stop();
        super.removeNotify();
    }

    @Override
    public void doLayout() {
        for (Component component : getComponents()) {
            component.setBounds(0, 0, getWidth(), getHeight());
        }
    }

    void update() {
        panels.update();
        Map<Control, SheetComponent> gone = new HashMap<>(components);
        components = new HashMap<>();
        focusOrder = List.of();
        Optional<ComponentMirror> asked = Optional.empty();
        for (Sheet sheet : panels.sheets()) {
            SheetComponent component = gone.remove(sheet.skin());
            if (component == null) {
                component = new SheetComponent(sheet, theme);
                add(component);
                revalidate();
            }
            if (getLayer((Component) component) != components.size()) {
                setLayer(component, components.size());
            }
            components.put(sheet.skin(), component);
            component.show(sheet);
            if (sheet.takesInput() && component.isShowing()) {
                focusOrder = component.skin.focusOrder();
                asked = component.skin.takeFocusRequest();
            }
        }
        gone.values().forEach(this::remove);
        if (!gone.isEmpty()) {
            repaint();
        }
        asked.or(this::usualFocus).ifPresent(mirror -> mirror.widget.requestFocusInWindow());
    }

    /** Where the keyboard goes when no panel in reach has it: the top panel's first field, or else its first button. */
    private Optional<ComponentMirror> usualFocus() {
        if (components.values().stream().anyMatch(SheetComponent::holdsKeyboard)) {
            return Optional.empty();
        }
        return focusOrder.stream()
                .min(Comparator.comparing(mirror -> !mirror.control().kind().takesTyping()));
    }

    private Optional<ComponentMirror> focused() {
        return focusOrder.stream().filter(mirror -> mirror.widget.hasFocus()).findFirst();
    }

    private void onKey(int key, Runnable action) {
        registerKeyboardAction(event -> action.run(), KeyStroke.getKeyStroke(key, 0), WHEN_IN_FOCUSED_WINDOW);
    }
}
