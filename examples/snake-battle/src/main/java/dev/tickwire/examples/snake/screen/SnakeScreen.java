package dev.tickwire.examples.snake.screen;

import dev.tickwire.examples.common.Screen;
import dev.tickwire.examples.common.window.GameWindow;
import dev.tickwire.examples.snake.rules.Order;
import dev.tickwire.examples.snake.rules.SnakeWorld;
import dev.tickwire.lockstep.replay.Replay;
import dev.tickwire.net.NetManager;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Opens the window, and wires the client, the handle, the map and the camera together. */
public final class SnakeScreen implements Screen {
    private static final String TITLE = "Snake battle";

    @Option(names = "--name", paramLabel = "NAME", description = "Fills in the player's name.")
    String name = "";

    @Option(names = "--no-predict", description = "Shows only what the server has confirmed.")
    boolean confirmedOnly;

    @Option(names = "--record", paramLabel = "FILE", description = "Keeps a replay of the latest match.")
    @Nullable
    Path record;

    @Override
    public void open(NetManager.Builder builder, String address) {
        SeatMemory seats = new SeatMemory(Path.of(System.getProperty("user.home"), ".tickwire", "snake"), address);
        GameWindow.run(TITLE, window -> new SnakeScene(window) {
            private final Client client = new Client(
                    builder.build(),
                    window.panels(),
                    widgets,
                    seats,
                    new Client.Options(address, name, !confirmedOnly, record));

            @Override
            public void update(float seconds) {
                client.update(snake -> widgets.handle().read(snake, camera));
            }

            @Override
            public void dispose() {
                client.close();
                super.dispose();
            }
        });
    }

    /** Opens a window on a replay, and returns when it has closed. */
    public static void watch(Replay<Order, SnakeWorld> replay) {
        GameWindow.run(TITLE, window -> {
            SnakeScene scene = new SnakeScene(window);
            window.panels().open(new ReplayPanel(replay, scene.widgets, window::close));
            return scene;
        });
    }
}
