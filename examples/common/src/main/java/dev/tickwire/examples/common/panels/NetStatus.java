package dev.tickwire.examples.common.panels;

import dev.tickwire.core.event.Subscription;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.net.NetEvent;
import dev.tickwire.net.NetManager;
import dev.tickwire.ui.Overlay;
import dev.tickwire.ui.PanelManager;
import java.util.List;
import java.util.Locale;

/** Tells the player how the connection is doing, in the same way in every game. */
public final class NetStatus {
    private final NetManager net;
    private final PanelManager panels;
    private final Runnable onEnded;
    private boolean gaveUp;

    private NetStatus(NetManager net, PanelManager panels, Runnable onEnded) {
        this.net = net;
        this.panels = panels;
        this.onEnded = onEnded;
    }

    /**
     * Puts ping, jitter and bytes on the overlay, and shows a {@link ReconnectPanel} while the connection is down. When
     * the session ends or cannot begin, {@code onEnded} runs, and a tip says why unless it was closed on purpose.
     */
    public static Subscription show(NetManager net, PanelManager panels, Runnable onEnded) {
        Overlay overlay = panels.overlay();
        List<Subscription> parts = List.of(
                overlay.add("Ping", () -> net.stats().roundTrip().toMillis() + " ms"),
                overlay.add("Jitter", () -> net.stats().jitter().toMillis() + " ms"),
                overlay.add("Sent", () -> kibibytes(net.stats().bytesSent())),
                overlay.add("Received", () -> kibibytes(net.stats().bytesReceived())),
                net.addEventListener(new NetStatus(net, panels, onEnded)::onEvent));
        return () -> parts.forEach(Subscription::cancel);
    }

    private void onEvent(NetEvent event) {
        if (event instanceof NetEvent.Interrupted) {
            panels.open(new ReconnectPanel(this::giveUp));
        } else if (event instanceof NetEvent.Resumed) {
            panels.close(ReconnectPanel.class);
        } else if (event instanceof NetEvent.ConnectFailed failed) {
            ended("Cannot connect. ", failed.reason());
        } else if (event instanceof NetEvent.Closed closed) {
            ended("Disconnected. ", closed.reason());
        }
    }

    private void giveUp() {
        gaveUp = true;
        net.disconnect();
    }

    private void ended(String what, CloseReason reason) {
        panels.close(ReconnectPanel.class);
        onEnded.run();
        if (!gaveUp && reason.code() != CloseReason.Code.CLOSED) {
            panels.open(new TipPanel(what + reason.message()));
        }
        gaveUp = false;
    }

    private static String kibibytes(long bytes) {
        return String.format(Locale.ROOT, "%,.1f KiB", bytes / 1024.0);
    }
}
