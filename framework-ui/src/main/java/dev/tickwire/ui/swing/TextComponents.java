package dev.tickwire.ui.swing;

import dev.tickwire.ui.Control;
import dev.tickwire.ui.Kind;
import java.awt.KeyboardFocusManager;
import java.util.function.BooleanSupplier;
import javax.swing.JPasswordField;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.text.AbstractDocument;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.DocumentFilter;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;

/** Makes the components of the controls that hold typed or wrapped text. */
final class TextComponents {
    private TextComponents() {}

    /** {@code refreshing} tells a change that comes from the control from one that the player makes. */
    static JTextComponent of(Control control, BooleanSupplier refreshing) {
        JTextComponent text = switch (control.kind()) {
            case FIELD -> new JTextField();
            case PASSWORD -> new JPasswordField();
            default -> wrapping();
        };
        text.setEditable(control.kind().takesTyping());
        if (control.kind() == Kind.PARAGRAPH) {
            text.setOpaque(false);
            text.setFocusable(false);
            text.setBorder(null);
        }
        String hint = control.look().hint();
        text.getAccessibleContext().setAccessibleName(hint);
        // Swing has no hints of its own. This is the property that FlatLaf draws.
        text.putClientProperty("JTextField.placeholderText", hint);
        ((AbstractDocument) text.getDocument()).setDocumentFilter(new Typing(control, refreshing));
        return text;
    }

    private static JTextArea wrapping() {
        JTextArea area = new JTextArea();
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        // Null restores the usual keys, so that Tab leaves the area.
        area.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        area.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        return area;
    }

    private static final class Typing extends DocumentFilter {
        private final Control control;
        private final BooleanSupplier refreshing;

        Typing(Control control, BooleanSupplier refreshing) {
            this.control = control;
            this.refreshing = refreshing;
        }

        @Override
        public void insertString(FilterBypass bypass, int offset, String text, AttributeSet attributes)
                throws BadLocationException {
            replace(bypass, offset, 0, text, attributes);
        }

        @Override
        public void remove(FilterBypass bypass, int offset, int length) throws BadLocationException {
            replace(bypass, offset, length, "", null);
        }

        @Override
        public void replace(
                FilterBypass bypass, int offset, int length, @Nullable String text, @Nullable AttributeSet attributes)
                throws BadLocationException {
            if (refreshing.getAsBoolean()) {
                bypass.replace(offset, length, text, attributes);
            } else if (control.isReachable()) {
                int kept = bypass.getDocument().getLength() - length;
                bypass.replace(offset, length, fitting(text == null ? "" : text, kept), attributes);
                control.setText(
                        bypass.getDocument().getText(0, bypass.getDocument().getLength()));
            }
        }

        /** As much of a paste as the limit has room for, in whole characters. */
        private String fitting(String text, int kept) {
            int limit = control.look().maxLength();
            int room = Math.max(0, limit - kept);
            if (limit <= 0 || text.length() <= room) {
                return text;
            }
            return text.substring(0, room > 0 && Character.isLowSurrogate(text.charAt(room)) ? room - 1 : room);
        }
    }
}
