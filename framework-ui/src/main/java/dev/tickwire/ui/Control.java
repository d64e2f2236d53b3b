package dev.tickwire.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One part of a panel's skin: a label, a button, a column of other controls. It holds the state and a binding mirrors
 * it on screen, so a test can type and click with no display. Make one with {@link Controls}.
 *
 * <p>The methods named {@code set...} work at any time. The other chained methods describe the control, and come
 * before it is shown.
 */
public final class Control {
    private final Kind kind;
    private final Look look = new Look();
    private String id = "";
    private boolean isDefault;

    private @Nullable Control parent;
    private List<Control> children = List.of();
    private BooleanSupplier panelTakesInput = () -> false;
    private @Nullable Runnable action;

    private String text = "";
    private List<String> items = List.of();
    private int selected = -1;
    private float progress;
    private @Nullable Integer rgb;
    private boolean enabled = true;
    private boolean visible = true;
    private boolean wantsFocus;
    private long revision;

    Control(Kind kind) {
        this.kind = kind;
    }

    /** Names it for {@link BasePanel#find}. */
    public Control id(String id) {
        this.id = id;
        return this;
    }

    /** Chooses one of the theme's styles. A container's style is its background. */
    public Control style(String name) {
        look.style = name;
        return this;
    }

    /** Sets what an empty field shows. */
    public Control hint(String hint) {
        look.hint = hint;
        return this;
    }

    /** Limits how many characters the player can type. */
    public Control maxLength(int characters) {
        look.maxLength = characters;
        return this;
    }

    public Control width(int units) {
        look.width = units;
        return this;
    }

    public Control height(int units) {
        look.height = units;
        return this;
    }

    /** Sets the distance between a container's children. */
    public Control gap(int units) {
        look.gap = units;
        return this;
    }

    /** Sets the margin inside a container. */
    public Control pad(int units) {
        look.pad = units;
        return this;
    }

    /** Takes the spare room of its column or row, or all of its stack or window. */
    public Control grow() {
        look.grows = true;
        return this;
    }

    /** Places it in its stack, window or cell, and aligns a label's text. */
    public Control anchor(Anchor anchor) {
        look.anchor = anchor;
        return this;
    }

    /** Makes this the button that Enter presses. */
    public Control asDefault() {
        isDefault = true;
        return this;
    }

    /** Sets what a press of a button, Enter in a field, or a double click or Enter in a list does. */
    public Control onAction(Runnable action) {
        this.action = action;
        return this;
    }

    public Control setText(String text) {
        boolean differs = !this.text.equals(text);
        this.text = text;
        return changedIf(differs);
    }

    /** Sets a list's rows. The selection follows its row's text, and ends if no row has that text. */
    public Control setItems(List<String> items) {
        if (this.items.equals(items)) {
            return this;
        }
        if (selected >= 0) {
            String row = this.items.get(selected);
            // Several rows may read the same, and the first of them need not be the one chosen.
            boolean stays = selected < items.size() && items.get(selected).equals(row);
            selected = stays ? selected : items.indexOf(row);
        }
        this.items = List.copyOf(items);
        return changedIf(true);
    }

    /** Selects a list's row, or none with -1. */
    public Control setSelected(int index) {
        if (index < -1 || index >= items.size()) {
            throw new IndexOutOfBoundsException("No row " + index + " in a list of " + items.size());
        }
        boolean differs = selected != index;
        selected = index;
        return changedIf(differs);
    }

    /** Fills a progress bar, from 0 to 1. Nothing out of nothing (NaN) is 0. */
    public Control setProgress(float fraction) {
        progress = Float.isNaN(fraction) ? 0 : Math.max(0, Math.min(1, fraction));
        return changedIf(true);
    }

    /** Colours a label's text or a progress bar, as {@code 0xRRGGBB}. */
    public Control setColor(int rgb) {
        this.rgb = rgb;
        return changedIf(true);
    }

    /** Disabling a container disables all that it holds. */
    public Control setEnabled(boolean enabled) {
        if (this.enabled != enabled) {
            this.enabled = enabled;
            tree().forEach(control -> control.revision++);
        }
        return this;
    }

    /** A hidden control takes no room. */
    public Control setVisible(boolean visible) {
        boolean differs = this.visible != visible;
        this.visible = visible;
        if (parent != null) {
            parent.changedIf(differs);
        }
        return this;
    }

    public Control setChildren(List<Control> children) {
        if (!kind.holdsControls() && !children.isEmpty()) {
            throw new IllegalArgumentException("A " + kind + " holds no controls; use a column, row, stack or scroll");
        }
        this.children.stream().filter(old -> old.parent == this).forEach(old -> old.parent = null);
        this.children = List.copyOf(children);
        this.children.forEach(child -> child.parent = this);
        return changedIf(true);
    }

    /** Gives it the keyboard. */
    public void focus() {
        wantsFocus = true;
    }

    /**
     * Runs its action as a player would. Returns false if it has none or a player could not reach it: it is disabled or
     * hidden, or its panel is closed, covered or under a modal one.
     */
    public boolean press() {
        if (action == null || !isReachable()) {
            return false;
        }
        action.run();
        return true;
    }

    public Kind kind() {
        return kind;
    }

    public Look look() {
        return look;
    }

    public String text() {
        return text;
    }

    public List<String> items() {
        return items;
    }

    /** The index of a list's selected row, or -1. */
    public int selected() {
        return selected;
    }

    public float progress() {
        return progress;
    }

    public Optional<Integer> color() {
        return Optional.ofNullable(rgb);
    }

    public List<Control> children() {
        return children;
    }

    public boolean isEnabled() {
        return enabled && (parent == null || parent.isEnabled());
    }

    public boolean isVisible() {
        return visible;
    }

    /** Whether a player could use it now. */
    public boolean isReachable() {
        return enabled && visible && (parent == null ? panelTakesInput.getAsBoolean() : parent.isReachable());
    }

    /** This control and all that it holds, in reading order. */
    Stream<Control> tree() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(Control::tree));
    }

    void belongTo(BooleanSupplier panelTakesInput) {
        this.panelTakesInput = panelTakesInput;
    }

    boolean hasId(String id) {
        return this.id.equals(id);
    }

    boolean isDefault() {
        return isDefault;
    }

    long revision() {
        return revision;
    }

    boolean takeFocusRequest() {
        boolean asked = wantsFocus && isReachable();
        wantsFocus &= !asked;
        return asked;
    }

    private Control changedIf(boolean differs) {
        if (differs) {
            revision++;
        }
        return this;
    }
}
