package dev.tickwire.examples.tank;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.GL20;
import dev.tickwire.examples.common.Flags;
import dev.tickwire.examples.common.NoDisplayException;
import dev.tickwire.examples.common.window.GameWindow;
import dev.tickwire.examples.tank.client.BaseTank;
import dev.tickwire.examples.tank.client.Field;
import dev.tickwire.examples.tank.protocol.TankProtocol;
import dev.tickwire.examples.tank.rules.Geometry;
import dev.tickwire.examples.tank.rules.Tank;
import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.examples.tank.rules.TankSpec;
import dev.tickwire.examples.tank.server.TankServer;
import dev.tickwire.examples.tank.view.TankScene;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.RoomRequest;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;
import dev.tickwire.server.account.Accounts;
import dev.tickwire.server.jdbc.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Plays a real battle, server and all, in a window that draws as fast as it can. */
@Command(name = "frames", description = "Measures the frames a second of a six-tank battle, in a window.")
final class FrameRate implements Callable<Integer> {
    /** The camps meet, and the code is compiled. */
    private static final double WARM_UP_SECONDS = 6;

    private static final int TARGET = 30;

    @Option(names = "--seconds", paramLabel = "N", description = "How long to measure. Default: ${DEFAULT-VALUE}.")
    int seconds = 15;

    private final List<Float> frames = new ArrayList<>();
    private String renderer = "";
    private double battleSeconds;

    @Override
    public Integer call() throws IOException {
        Flags.requireBetween("--seconds", seconds, 1, 240);
        NoDisplayException.check();
        Path data = Files.createTempDirectory("tank-frames");
        try (NetServer server = NetServer.builder(TankProtocol.PROTOCOL)
                .listen("tcp://localhost:0")
                .install(new TankServer(
                        Database.open(data), Accounts.builder(), TankMap.named("highlands"), unbreakable()))
                .start()) {
            NetManager net = NetManager.builder(TankProtocol.PROTOCOL).build();
            startBattle(net, server.address());
            GameWindow.run(TankScreen.TITLE, window -> new Measured(window, net, server.address(), data));
        } finally {
            new FileHandle(data.toFile()).deleteDirectory();
        }
        if (battleSeconds < WARM_UP_SECONDS + seconds) {
            throw new IOException("The window closed before the measurement ended");
        }
        return report();
    }

    /** All six must go on driving and firing to the end. */
    private static TankSpec unbreakable() {
        TankSpec spec = TankSpec.standard();
        return new TankSpec(
                100_000,
                spec.damage(),
                spec.cooldownSeconds(),
                spec.topSpeed(),
                spec.acceleration(),
                spec.turnRate(),
                spec.turretRate(),
                spec.shellSpeed(),
                spec.shellRange(),
                spec.timeLimitSeconds());
    }

    private static void startBattle(NetManager net, String address) {
        String password = UUID.randomUUID().toString();
        net.connect(address);
        net.register("Player", password);
        net.login("Player", password);
        net.join(Join.create(TankProtocol.ROOM));
        for (int seat = 1; seat < 2 * TankMap.CAMP_SIZE; seat++) {
            net.request(new TankProtocol.AddBot());
        }
    }

    private int report() {
        int[] eachSecond = new int[seconds + 1];
        double time = 0;
        for (float frame : frames) {
            time += frame;
            eachSecond[Math.min(seconds, (int) time)]++;
        }
        int worst = IntStream.of(eachSecond).limit(seconds).min().orElseThrow();
        Collections.sort(frames);
        System.out.printf(
                Locale.ROOT,
                "%s%n%.1f frames a second; %d in the worst second; 99%% of frames within %.1f ms%n",
                renderer,
                frames.size() / time,
                worst,
                1000 * frames.get(frames.size() * 99 / 100));
        return worst >= TARGET ? 0 : 1;
    }

    /** Drives at the nearest enemy with the trigger held, so that the fight stays in view. */
    private final class Measured extends TankScene {
        private final GameWindow window;

        Measured(GameWindow window, NetManager net, String address, Path data) {
            super(window, net, address, data.resolve("name"));
            this.window = window;
            Gdx.graphics.setForegroundFPS(0);
            Gdx.graphics.setVSync(false);
            renderer = Gdx.gl.glGetString(GL20.GL_RENDERER) + " at " + Gdx.graphics.getBackBufferWidth() + "x"
                    + Gdx.graphics.getBackBufferHeight();
            net.request(new RoomRequest.Start()).thenAccept(reply -> reply.ifRefused(refusal -> window.close()));
        }

        @Override
        public Input read(double elapsed) {
            battleSeconds += elapsed;
            if (battleSeconds > WARM_UP_SECONDS) {
                frames.add((float) elapsed);
            }
            if (battleSeconds >= WARM_UP_SECONDS + seconds) {
                window.close();
            }
            Field field = field().orElseThrow();
            BaseTank own = field.own();
            Vec line = field.tanks().stream()
                    .filter(tank -> tank.camp() != own.camp())
                    .map(tank -> tank.position().minus(own.position()))
                    .min(Comparator.comparingDouble(Vec::length))
                    .orElseThrow();
            return new Input(1, Pose.turn(own.pose().angle(Tank.HEADING), Geometry.heading(line)) / 15, 0, 0, true);
        }
    }
}
