package dev.tickwire.examples.tank;

import dev.tickwire.examples.common.Screen;
import dev.tickwire.examples.common.window.GameWindow;
import dev.tickwire.examples.tank.view.TankScene;
import dev.tickwire.net.NetManager;
import java.nio.file.Path;

/** Opens the window. */
final class TankScreen implements Screen {
    static final String TITLE = "Tank battle";

    @Override
    public void open(NetManager.Builder client, String address) {
        Path nameFile = Path.of(System.getProperty("user.home"), ".tickwire", "tank", "name");
        GameWindow.run(TITLE, window -> new TankScene(window, client.build(), address, nameFile));
    }
}
