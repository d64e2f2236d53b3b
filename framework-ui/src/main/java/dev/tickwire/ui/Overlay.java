package dev.tickwire.ui;

import static dev.tickwire.ui.Controls.column;
import static dev.tickwire.ui.Controls.label;
import static dev.tickwire.ui.Controls.row;
import static dev.tickwire.ui.Controls.stack;

import dev.tickwire.core.event.Subscription;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Labelled values that the game supplies, shown above all panels. It takes no input. Bindings toggle it on F3. */
public final class Overlay {
    /** Slow enough for a changing number to be read. */
    private static final long REFRESH_NANOS = 250_000_000;

    private final Map<Control, Runnable> rows = new LinkedHashMap<>();
    private final Control table = column().style("overlay").gap(2).pad(12).width(260);
    private final Control skin = stack(table.anchor(Anchor.LEFT)).pad(12).grow();
    private boolean visible;
    private long refreshedNanos;

    Overlay() {}

    /** Adds a line, until it is cancelled. The value is asked for only while the overlay is visible. */
    public Subscription add(String name, Supplier<?> value) {
        Control shown = label("").style("small");
        Control row = row(label(name).style("muted").grow(), shown);
        rows.put(row, () -> shown.setText(String.valueOf(value.get())));
        table.setChildren(List.copyOf(rows.keySet()));
        return () -> {
            rows.remove(row);
            table.setChildren(List.copyOf(rows.keySet()));
        };
    }

    public void toggle() {
        visible = !visible;
        refresh();
    }

    public boolean isVisible() {
        return visible;
    }

    void update(long nowNanos) {
        if (Math.abs(nowNanos - refreshedNanos) >= REFRESH_NANOS) {
            refreshedNanos = nowNanos;
            refresh();
        }
    }

    Optional<Sheet> sheet() {
        return visible ? Optional.of(new Sheet(skin, Layer.TIP, 1, false, false, false)) : Optional.empty();
    }

    private void refresh() {
        if (visible) {
            List.copyOf(rows.values()).forEach(Runnable::run);
        }
    }
}
