package dev.tickwire.ui;

/**
 * A panel as a binding should show it in this frame.
 *
 * @param opacity from 0 to 1; in between while it fades
 * @param modal whether to shade what lies below
 * @param busy whether it is waiting for a request
 */
public record Sheet(Control skin, Layer layer, float opacity, boolean modal, boolean takesInput, boolean busy) {}
