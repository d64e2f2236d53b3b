package dev.tickwire.examples.tank.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.math.GridPoint2;
import com.badlogic.gdx.utils.Disposable;
import dev.tickwire.examples.common.window.GameWindow;
import dev.tickwire.examples.common.window.Scene;
import dev.tickwire.examples.tank.client.Content;
import dev.tickwire.examples.tank.client.Display;
import dev.tickwire.examples.tank.client.Field;
import dev.tickwire.examples.tank.client.GameMain;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.sync.Vec;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The window's side of the game: it draws what {@link GameMain} holds, and reads the mouse and the keys. */
public class TankScene extends Scene implements Display {
    private static final double DEGREES_A_PIXEL = 0.12;
    private static final double KEY_DEGREES_A_SECOND = 90;

    private final GameWindow window;
    private final NetManager net;
    private final Assets assets = new Assets();
    private final Content content = assets.content();
    private final World world = new World(assets, content);
    private final Sounds sounds = new Sounds();
    private final GameMain game;

    /** A press that is over within one frame must still fire. */
    private boolean triggered;

    /** Catching the pointer moves it, which is not the player's doing. */
    private int framesCaught;

    /** libGDX's own delta is that of a frame's last event only. */
    private final GridPoint2 mouseAt = new GridPoint2();

    /** It closes the client when the window closes. */
    @SuppressWarnings("this-escape") // The game calls its display only once the window runs.
    public TankScene(GameWindow window, NetManager net, String address, Path nameFile) {
        this.window = window;
        this.net = net;
        this.game = new GameMain(net, address, window.panels(), content, this, nameFile);
    }

    protected final Optional<Field> field() {
        return game.field();
    }

    @Override
    public void update(float seconds) {
        net.update();
        boolean playing = field().isPresent() && !window.panels().isModalOpen();
        if (playing != Gdx.input.isCursorCatched()) {
            Gdx.input.setCursorCatched(playing);
        }
        framesCaught = playing ? framesCaught + 1 : 0;
        double speed = field().map(field -> field.own().velocity().length()).orElse(0.0);
        sounds.runEngine(field().filter(Field::isFighting).isPresent(), (float)
                (speed / content.spec().topSpeed()));
    }

    @Override
    public boolean draw(int width, int height) {
        world.camera.viewportWidth = width;
        world.camera.viewportHeight = height;
        float seconds = Math.min(0.1f, Gdx.graphics.getDeltaTime());
        field().ifPresentOrElse(field -> world.drawBattle(field, seconds), () -> world.drawShowroom(seconds));
        return true;
    }

    @Override
    public Input read(double seconds) {
        double mouse = framesCaught > 2 ? DEGREES_A_PIXEL : 0;
        double keys = KEY_DEGREES_A_SECOND * seconds;
        boolean fire = triggered || Gdx.input.isButtonPressed(Buttons.LEFT) || Gdx.input.isKeyPressed(Keys.SPACE);
        triggered = false;
        GridPoint2 moved = new GridPoint2(Gdx.input.getX(), Gdx.input.getY()).sub(mouseAt);
        mouseAt.add(moved);
        return new Input(
                axis(Keys.W, Keys.S),
                axis(Keys.A, Keys.D),
                keys * axis(Keys.LEFT, Keys.RIGHT) - mouse * moved.x,
                keys / 3 * axis(Keys.DOWN, Keys.UP) + mouse * moved.y,
                fire);
    }

    private static int axis(int more, int less) {
        return (Gdx.input.isKeyPressed(more) ? 1 : 0) - (Gdx.input.isKeyPressed(less) ? 1 : 0);
    }

    @Override
    public void show(Blast blast, Vec at) {
        field().ifPresent(field -> world.effects.show(blast, at, field.map()));
        sounds.play(blast, at, world.camera);
    }

    @Override
    public Object newSights(Field field) {
        return new Sights(field, content, world, window.theme());
    }

    @Override
    public boolean keyDown(int key) {
        if (field().isEmpty()) {
            return false;
        }
        switch (key) {
            case Keys.SPACE -> triggered = true;
            case Keys.F2 -> game.switchSmoothing();
            case Keys.T -> game.switchAutoAim();
            case Keys.M -> sounds.switchMute();
            default -> {}
        }
        return true;
    }

    @Override
    public boolean touchDown(int x, int y, int pointer, int button) {
        triggered |= button == Buttons.LEFT && field().isPresent();
        return true;
    }

    @Override
    public void dispose() {
        net.close();
        List.of(sounds, world, assets).forEach(Disposable::dispose);
    }
}
