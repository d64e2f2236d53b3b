package dev.tickwire.ui;

/** Where a panel lies, bottom to top. Within a layer, the panel opened last is on top. */
public enum Layer {
    HUD,
    PANEL,
    TIP
}
