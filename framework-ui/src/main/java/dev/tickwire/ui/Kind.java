package dev.tickwire.ui;

/** What a {@link Control} is. {@link Controls} makes and describes each kind. */
public enum Kind {
    COLUMN,
    ROW,
    STACK,
    SCROLL,
    LABEL,
    PARAGRAPH,
    BUTTON,
    FIELD,
    PASSWORD,
    AREA,
    LOG,
    LIST,
    PROGRESS,
    SPACE,
    CUSTOM;

    public boolean holdsControls() {
        return this == COLUMN || this == ROW || this == STACK || this == SCROLL;
    }

    public boolean takesTyping() {
        return this == FIELD || this == PASSWORD || this == AREA;
    }

    public boolean takesFocus() {
        return takesTyping() || this == BUTTON || this == LIST;
    }
}
