package dev.tickwire.ui;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How a control is laid out and styled, for bindings to read. It is settled before the control is first shown. */
public final class Look {
    String style = "default";
    String hint = "";
    int width;
    int height;
    int gap = 12;
    int pad;
    int maxLength;
    boolean grows;

    @Nullable
    Anchor anchor;

    @Nullable
    Supplier<?> widget;

    Look() {}

    public String style() {
        return style;
    }

    public String hint() {
        return hint;
    }

    /** Zero when the contents decide. */
    public int width() {
        return width;
    }

    /** Zero when the contents decide. */
    public int height() {
        return height;
    }

    public int gap() {
        return gap;
    }

    public int pad() {
        return pad;
    }

    /** Zero when there is no limit. */
    public int maxLength() {
        return maxLength;
    }

    public boolean grows() {
        return grows;
    }

    public Anchor anchorOr(Anchor usual) {
        return anchor == null ? usual : anchor;
    }

    /** Makes the widget of a custom control, which must belong to the toolkit that asks. */
    public <W> W newWidget(Class<W> toolkitType) {
        Object made = widget == null ? null : widget.get();
        if (!toolkitType.isInstance(made)) {
            throw new IllegalStateException(
                    "A custom control must supply a " + toolkitType.getName() + ", not " + made);
        }
        return toolkitType.cast(made);
    }
}
