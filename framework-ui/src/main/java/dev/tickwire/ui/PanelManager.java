package dev.tickwire.ui;

import dev.tickwire.core.event.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Opens, stacks and closes panels. It draws nothing: a binding shows it, and a test needs none. It belongs to the
 * thread that made it.
 */
public final class PanelManager {
    private final Clock clock;
    private final long fadeNanos;
    private final Thread thread = Thread.currentThread();
    private final Queue<Runnable> fromOtherThreads = new ConcurrentLinkedQueue<>();
    private final Overlay overlay = new Overlay();
    /** Bottom to top, with closed panels that are still fading out. */
    private final List<Opening> stack = new ArrayList<>();

    private final List<Opening> queued = new ArrayList<>();
    private long updatedNanos;

    /** Runs on the system's clock, with fades of 150 ms. */
    public PanelManager() {
        this(System::nanoTime, Duration.ofMillis(150));
    }

    public PanelManager(Clock clock, Duration fade) {
        if (fade.isNegative()) {
            throw new IllegalArgumentException("fade " + fade + " must not be negative");
        }
        this.clock = clock;
        this.fadeNanos = fade.toNanos();
        this.updatedNanos = clock.nowNanos();
    }

    /**
     * Opens a panel on top of its layer and returns it. If one of its class is open, that one is returned instead,
     * except that a tip waits its turn.
     */
    public <P extends BasePanel> P open(P panel) {
        return open(panel, false);
    }

    /** Opens a panel that hides the others of its layer until it closes, so that Escape goes back to them. */
    public <P extends BasePanel> P push(P panel) {
        return open(panel, true);
    }

    /** Closes every panel but the tips, then opens this one: a change of scene. */
    public <P extends BasePanel> P switchTo(P panel) {
        closeAll(other -> other.layer() != Layer.TIP);
        return open(panel);
    }

    /** Closes the open panel of this class, if there is one. */
    public void close(Class<? extends BasePanel> type) {
        get(type).ifPresent(BasePanel::close);
    }

    /** Closes every panel, top first, and forgets the queued tips. */
    public void closeAll() {
        closeAll(panel -> true);
    }

    /** Returns the topmost open panel of this class. */
    public <P extends BasePanel> Optional<P> get(Class<P> type) {
        return topFirst().stream()
                .map(opening -> opening.panel)
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
    }

    public boolean isOpen(Class<? extends BasePanel> type) {
        return get(type).isPresent();
    }

    /** Whether a modal panel has the input, which a game that polls its keys should then leave alone. */
    public boolean isModalOpen() {
        return stack.stream().anyMatch(opening -> isShown(opening) && opening.panel.isModal());
    }

    /** Does what Escape does, and returns whether a panel answered. */
    public boolean back() {
        return offer(opening -> opening.panel.onBack());
    }

    /** Does what Enter does: presses the topmost default button. Returns whether there was one. */
    public boolean confirm() {
        return offer(opening -> opening.skin().tree().filter(Control::isDefault).anyMatch(Control::press));
    }

    /** The labelled values that F3 shows. */
    public Overlay overlay() {
        return overlay;
    }

    /** Runs timers, {@code onUpdate} and fades. A binding calls it once a frame; without one, call it yourself. */
    public void update() {
        long now = clock.nowNanos();
        long elapsed = now - updatedNanos;
        updatedNanos = now;
        for (Runnable task; (task = fromOtherThreads.poll()) != null; ) {
            task.run();
        }
        for (Opening opening : List.copyOf(stack)) {
            opening.update(now, elapsed / 1e9f);
        }
        float step = fadeNanos == 0 ? 1 : (float) elapsed / fadeNanos;
        for (Opening opening : stack) {
            opening.opacity = Math.max(0, Math.min(1, opening.opacity + (isShown(opening) ? step : -step)));
        }
        stack.removeIf(opening -> !opening.isOpen() && opening.opacity == 0);
        overlay.update(now);
    }

    /** What a binding should show now, bottom to top. */
    public List<Sheet> sheets() {
        Stream<Sheet> panels = stack.stream()
                .filter(Opening::hasSkin)
                .map(opening -> new Sheet(
                        opening.skin(),
                        opening.panel.layer(),
                        opening.skin().isVisible() ? opening.opacity : 0,
                        opening.panel.isModal(),
                        takesInput(opening),
                        opening.isBusy()));
        return Stream.concat(panels, overlay.sheet().stream()).toList();
    }

    private <P extends BasePanel> P open(P panel, boolean covers) {
        if (panel.isOpen() || queued.stream().anyMatch(waiting -> waiting.panel == panel)) {
            return panel;
        }
        @SuppressWarnings("unchecked") // The two are of exactly the same class.
        Optional<P> twin = (Optional<P>) twinOf(panel);
        if (twin.isPresent() && !panel.queues()) {
            return twin.get();
        }
        Opening opening = new Opening(this, panel, covers);
        panel.begin(opening);
        queued.add(opening);
        startNextLike(panel);
        return panel;
    }

    private Optional<BasePanel> twinOf(BasePanel panel) {
        return topFirst().stream()
                .map(opening -> opening.panel)
                .filter(other -> other.getClass() == panel.getClass())
                .findFirst();
    }

    private void startNextLike(BasePanel panel) {
        if (twinOf(panel).isEmpty()) {
            queued.stream()
                    .filter(waiting -> waiting.panel.getClass() == panel.getClass())
                    .findFirst()
                    .ifPresent(this::start);
        }
    }

    private void start(Opening opening) {
        queued.remove(opening);
        stack.removeIf(fading -> fading.panel == opening.panel);
        long below = stack.stream()
                .filter(other -> other.panel.layer().compareTo(opening.panel.layer()) <= 0)
                .count();
        stack.add((int) below, opening);
        try {
            opening.start();
        } catch (RuntimeException e) {
            opening.end();
            throw e;
        }
    }

    void close(Opening opening) {
        queued.remove(opening);
        if (opening.isOpen()) {
            opening.end();
            try {
                opening.panel.onClose();
            } finally {
                startNextLike(opening.panel);
            }
        }
    }

    private void closeAll(Predicate<BasePanel> which) {
        queued.removeIf(opening -> which.test(opening.panel));
        topFirst().stream().filter(opening -> which.test(opening.panel)).forEach(this::close);
    }

    private boolean offer(Predicate<Opening> answers) {
        return topFirst().stream().filter(this::takesInput).toList().stream().anyMatch(answers);
    }

    private List<Opening> topFirst() {
        List<Opening> open = new ArrayList<>();
        stack.stream().filter(Opening::isOpen).forEach(opening -> open.add(0, opening));
        return open;
    }

    private Stream<Opening> openAbove(Opening opening) {
        return stack.stream().skip(stack.indexOf(opening) + 1L).filter(Opening::isOpen);
    }

    private boolean isShown(Opening opening) {
        return opening.isOpen()
                && opening.hasSkin()
                && openAbove(opening).noneMatch(above -> above.covers && above.panel.layer() == opening.panel.layer());
    }

    boolean takesInput(Opening opening) {
        return isShown(opening) && openAbove(opening).noneMatch(above -> above.panel.isModal() && isShown(above));
    }

    boolean hasPanelBelow(Opening opening) {
        return stack.stream().takeWhile(other -> other != opening).anyMatch(Opening::isOpen);
    }

    long nowNanos() {
        return clock.nowNanos();
    }

    void onOwnThread(Runnable task) {
        if (Thread.currentThread() == thread) {
            task.run();
        } else {
            fromOtherThreads.add(task);
        }
    }
}
