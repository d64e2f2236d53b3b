package dev.tickwire.ui;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Keeps a toolkit's widget in step with a control. Only a binding for another toolkit needs this class.
 *
 * @param <M> the binding's subclass
 */
public abstract class Mirror<M extends Mirror<M>> {
    private final Control control;
    private List<M> children = List.of();
    private long shownRevision = -1;

    protected Mirror(Control control) {
        this.control = control;
    }

    protected abstract M mirror(Control child);

    /** Replaces what the widget of a container holds. */
    protected abstract void arrange(List<M> children);

    /** Copies the control's state to the widget. A custom widget keeps its own. */
    protected abstract void refresh();

    public final Control control() {
        return control;
    }

    /** Brings this widget and those inside it up to date. */
    public final void sync() {
        if (shownRevision != control.revision() && control.kind() != Kind.CUSTOM) {
            shownRevision = control.revision();
            syncChildren();
            refresh();
        }
        children.forEach(Mirror::sync);
    }

    /** The mirrors inside this one that can take the keyboard, in the order that Tab visits them. */
    public final List<M> focusOrder() {
        return inside().filter(mirror ->
                        mirror.control().kind().takesFocus() && mirror.control().isReachable())
                .toList();
    }

    /** The mirror whose control has asked for the keyboard since the last call. */
    public final Optional<M> takeFocusRequest() {
        return inside().filter(mirror -> mirror.control().takeFocusRequest()).findFirst();
    }

    private Stream<M> inside() {
        return children.stream().flatMap(child -> Stream.concat(Stream.of(child), ((Mirror<M>) child).inside()));
    }

    private void syncChildren() {
        Map<Control, M> existing = new HashMap<>();
        children.forEach(child -> existing.put(child.control(), child));
        List<M> wanted = control.children().stream()
                .filter(Control::isVisible)
                .map(child -> existing.computeIfAbsent(child, this::mirror))
                .toList();
        if (!wanted.equals(children)) {
            children = wanted;
            arrange(wanted);
        }
    }
}
