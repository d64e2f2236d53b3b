package dev.tickwire.ui.swing;

import dev.tickwire.ui.Sheet;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridBagLayout;
import java.awt.KeyboardFocusManager;
import java.util.function.BiConsumer;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** One panel in the window: a shade if it is modal, and its skin. */
final class SheetComponent extends JPanel {
    private static final Color SHADE = new Color(0, 0, 0, 140);

    final ComponentMirror skin;
    private Sheet sheet;

    SheetComponent(Sheet sheet, BiConsumer<String, JComponent> theme) {
        super(new GridBagLayout());
        this.sheet = sheet;
        skin = new ComponentMirror(sheet.skin(), theme);
        skin.anchorIn(this);
        setOpaque(false);
        setFocusCycleRoot(true);
    }

    void show(Sheet next) {
        skin.sync();
        setVisible(next.opacity() > 0);
        if (!next.equals(sheet)) {
            sheet = next;
            setCursor(next.busy() ? Cursor.getPredefinedCursor(Cursor.WAIT_CURSOR) : null);
            repaint();
        }
    }

    boolean holdsKeyboard() {
        return sheet.takesInput()
                && isAncestorOf(
                        KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner());
    }

    /** The mouse finds nothing in a panel that takes no input. */
    @Override
    public boolean contains(int x, int y) {
        return sheet.takesInput() && super.contains(x, y);
    }

    /** A child must not repaint itself alone, opaque, in the middle of a fade. */
    @Override
    protected boolean isPaintingOrigin() {
        return sheet.opacity() < 1;
    }

    @Override
    public void paint(Graphics graphics) {
        Graphics2D faded = (Graphics2D) graphics.create();
        faded.setComposite(AlphaComposite.SrcOver.derive(sheet.opacity()));
        if (sheet.modal()) {
            faded.setColor(SHADE);
            faded.fillRect(0, 0, getWidth(), getHeight());
        }
        super.paint(faded);
        faded.dispose();
    }
}
