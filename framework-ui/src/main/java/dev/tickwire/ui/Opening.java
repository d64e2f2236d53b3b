package dev.tickwire.ui;

import dev.tickwire.core.event.Subscription;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One stay of a panel, from being opened until it has faded out, and all that ends with it. */
final class Opening {
    private static final Logger LOG = LoggerFactory.getLogger(BasePanel.class);

    final PanelManager manager;
    final BasePanel panel;
    final boolean covers;
    float opacity;

    private final List<Subscription> owned = new ArrayList<>();
    private final List<Subscription> requests = new ArrayList<>();
    private final List<Timer> timers = new ArrayList<>();
    private @Nullable Control skin;
    private boolean open;

    Opening(PanelManager manager, BasePanel panel, boolean covers) {
        this.manager = manager;
        this.panel = panel;
        this.covers = covers;
    }

    void start() {
        open = true;
        panel.onInit();
        if (open) {
            skin = panel.buildSkin();
            skin.belongTo(() -> manager.takesInput(this));
        }
        if (open) {
            panel.onShow();
        }
    }

    void update(long nowNanos, float seconds) {
        for (Timer timer : List.copyOf(timers)) {
            if (nowNanos - timer.dueNanos >= 0 && timers.remove(timer)) {
                timer.task.run();
            }
        }
        if (open) {
            panel.onUpdate(seconds);
        }
    }

    void end() {
        open = false;
        timers.clear();
        owned.addAll(requests);
        requests.clear();
        owned.forEach(Subscription::cancel);
        owned.clear();
    }

    boolean isOpen() {
        return open;
    }

    boolean isBusy() {
        return !requests.isEmpty();
    }

    boolean hasSkin() {
        return skin != null;
    }

    Control skin() {
        if (skin == null) {
            throw new IllegalStateException(panel.getClass().getName() + " has no skin before onShow");
        }
        return skin;
    }

    void own(Subscription subscription) {
        if (open) {
            owned.add(subscription);
        } else {
            subscription.cancel();
        }
    }

    Subscription after(Duration delay, Runnable task) {
        Timer timer = new Timer(manager.nowNanos() + delay.toNanos(), task);
        if (open) {
            timers.add(timer);
        }
        return () -> timers.remove(timer);
    }

    <T> void await(CompletableFuture<T> request, Runnable ended, Consumer<? super T> then) {
        Subscription pending = () -> {
            request.cancel(false);
            ended.run();
        };
        if (!open) {
            pending.cancel();
            return;
        }
        requests.add(pending);
        request.whenComplete((result, failure) -> manager.onOwnThread(() -> {
            if (requests.remove(pending)) {
                ended.run();
                // A future would swallow what `then` throws.
                try {
                    then.accept(request.join());
                } catch (RuntimeException e) {
                    LOG.error("A request of {} failed", panel.getClass().getName(), e);
                }
            }
        }));
    }

    private static final class Timer {
        final long dueNanos;
        final Runnable task;

        Timer(long dueNanos, Runnable task) {
            this.dueNanos = dueNanos;
            this.task = task;
        }
    }
}
