package dev.tickwire.ui;

import dev.tickwire.core.event.Subscription;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A screen, dialog or part of a HUD. When opened it gets {@link #onInit}, then its skin, then {@link #onShow}, then
 * {@link #onUpdate} every frame until {@link #onClose}. All of them run on the thread of its {@link PanelManager}, and
 * each may open and close panels, this one included. A closed panel may be opened again.
 */
public abstract class BasePanel {
    private final Layer layer;
    private @Nullable Opening opening;

    protected BasePanel(Layer layer) {
        this.layer = layer;
    }

    /** Names the JSON resource that holds the skin, relative to this class's package unless it starts with a slash. */
    protected String skinPath() {
        throw new IllegalStateException(getClass().getName() + " must override skinPath() or buildSkin()");
    }

    /** Makes the skin. Override this to build it in code rather than load it from {@link #skinPath}. */
    protected Control buildSkin() {
        return SkinFile.load(getClass(), skinPath());
    }

    /** Whether it keeps all input from what lies below. Tips do. */
    protected boolean isModal() {
        return layer == Layer.TIP;
    }

    /** Whether it waits its turn when a panel of its class is open. Tips do. */
    protected boolean queues() {
        return layer == Layer.TIP;
    }

    /** Runs before the skin exists. */
    protected void onInit() {}

    protected void onShow() {}

    protected void onUpdate(float seconds) {}

    /** Runs after its subscriptions, timers and requests have ended. */
    protected void onClose() {}

    /**
     * Answers Escape, and returns false to pass it to the panel below. Unless overridden it closes a tip, or a panel
     * that has another below it to go back to; a HUD stays.
     */
    protected boolean onBack() {
        boolean closes = layer == Layer.TIP || (layer == Layer.PANEL && panels().hasPanelBelow(opening()));
        if (closes) {
            close();
        }
        return closes;
    }

    /** Cancels a subscription when this panel closes, or at once if it has. */
    protected final void own(Subscription subscription) {
        opening().own(subscription);
    }

    /** Runs a task once, after a delay, unless this panel closes first. */
    protected final Subscription after(Duration delay, Runnable task) {
        return opening().after(delay, task);
    }

    /**
     * Passes a request's result to {@code then}, on the manager's thread. If this panel closes first, the request is
     * cancelled and {@code then} never runs.
     */
    protected final <T> void await(CompletableFuture<T> request, Consumer<? super T> then) {
        opening().await(request, () -> {}, then);
    }

    /** Also disables {@code busy}, a button or a whole form, until the request ends. */
    protected final <T> void await(Control busy, CompletableFuture<T> request, Consumer<? super T> then) {
        busy.setEnabled(false);
        opening().await(request, () -> busy.setEnabled(true), then);
    }

    /** Whether it is waiting for a request. */
    public final boolean isBusy() {
        return opening != null && opening.isBusy();
    }

    public final boolean isOpen() {
        return opening != null && opening.isOpen();
    }

    public final Layer layer() {
        return layer;
    }

    public final PanelManager panels() {
        return opening().manager;
    }

    public final Control skin() {
        return opening().skin();
    }

    /** Returns the control of the skin that has this id. */
    public final Control find(String id) {
        return skin().tree()
                .filter(control -> control.hasId(id))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "The skin of " + getClass().getName() + " has no control with the id \"" + id + "\""));
    }

    /** Closes it, or takes it out of the queue of tips. Closing again does nothing. */
    public final void close() {
        if (opening != null) {
            opening.manager.close(opening);
        }
    }

    void begin(Opening next) {
        opening = next;
    }

    private Opening opening() {
        if (opening == null) {
            throw new IllegalStateException(
                    getClass().getName() + " has not been opened; do this in onInit or onShow, not in the constructor");
        }
        return opening;
    }
}
