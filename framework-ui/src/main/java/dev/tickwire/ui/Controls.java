package dev.tickwire.ui;

import java.util.List;
import java.util.function.Supplier;

/** Makes the controls of a skin that is built in code. Meant for static import. */
public final class Controls {
    private Controls() {}

    /** Top to bottom. Children take its whole width unless they have their own. */
    public static Control column(Control... children) {
        return holding(Kind.COLUMN, children);
    }

    /** Left to right. */
    public static Control row(Control... children) {
        return holding(Kind.ROW, children);
    }

    /** One over another, each at its anchor: the corners of a HUD. */
    public static Control stack(Control... children) {
        return holding(Kind.STACK, children);
    }

    /** A column that scrolls. */
    public static Control scroll(Control... children) {
        return holding(Kind.SCROLL, children);
    }

    /** One line of text. */
    public static Control label(String text) {
        return new Control(Kind.LABEL).setText(text);
    }

    /** Text that wraps to the width it is given. */
    public static Control paragraph(String text) {
        return new Control(Kind.PARAGRAPH).setText(text);
    }

    public static Control button(String text, Runnable action) {
        return new Control(Kind.BUTTON).setText(text).onAction(action);
    }

    /** One line to type in. */
    public static Control field(String hint) {
        return new Control(Kind.FIELD).hint(hint);
    }

    /** A field that masks what is typed. */
    public static Control password(String hint) {
        return new Control(Kind.PASSWORD).hint(hint);
    }

    /** Several lines to type in. */
    public static Control area() {
        return new Control(Kind.AREA);
    }

    /** Wrapped text that scrolls to its end when it changes. */
    public static Control log() {
        return new Control(Kind.LOG);
    }

    /** Rows of text that scroll, of which one can be selected. */
    public static Control list() {
        return new Control(Kind.LIST);
    }

    public static Control progress() {
        return new Control(Kind.PROGRESS);
    }

    /** Nothing, to be given a size or to {@link Control#grow grow}. */
    public static Control space() {
        return new Control(Kind.SPACE);
    }

    /**
     * A widget of the toolkit's own: a Scene2D {@code Actor} or a Swing {@code JComponent}. The supplier is never called
     * without a display, and is called again when the theme changes.
     */
    public static Control custom(Supplier<?> widget) {
        Control control = new Control(Kind.CUSTOM);
        control.look().widget = widget;
        return control;
    }

    private static Control holding(Kind kind, Control... children) {
        return new Control(kind).setChildren(List.of(children));
    }
}
