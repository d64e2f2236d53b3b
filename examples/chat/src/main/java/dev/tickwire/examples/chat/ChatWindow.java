package dev.tickwire.examples.chat;

import dev.tickwire.examples.common.NoDisplayException;
import dev.tickwire.examples.common.panels.NetStatus;
import dev.tickwire.net.NetManager;
import dev.tickwire.ui.PanelManager;
import dev.tickwire.ui.swing.SwingPanels;
import java.awt.AWTError;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.concurrent.CompletableFuture;
import javax.swing.JFrame;

/** The Swing client. It has no game loop, so the network's listeners run on Swing's own thread. */
final class ChatWindow {
    private ChatWindow() {}

    static void open(NetManager.Builder client, String address) {
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (AWTError | HeadlessException e) {
            throw new NoDisplayException("Swing cannot open a window");
        }
        try (NetManager net = client.executor(EventQueue::invokeLater).build()) {
            CompletableFuture.supplyAsync(() -> show(net, address), EventQueue::invokeLater)
                    .thenCompose(closed -> closed)
                    .join();
        }
    }

    /** Returns a future that completes when the window is closed. */
    private static CompletableFuture<Void> show(NetManager net, String address) {
        SwingTheme theme = SwingTheme.install();
        PanelManager panels = new PanelManager();
        NetStatus.show(net, panels, () -> panels.close(RoomPanel.class));
        panels.open(new EnterPanel(net, address));

        CompletableFuture<Void> closed = new CompletableFuture<>();
        JFrame frame = new JFrame("Tickwire chat");
        frame.add(new SwingPanels(panels, theme::dress));
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                frame.dispose();
                closed.complete(null);
            }
        });
        frame.setMinimumSize(new Dimension(560, 480));
        frame.setSize(860, 600);
        frame.setLocationRelativeTo(null);
        frame.setVisible(true);
        return closed;
    }
}
