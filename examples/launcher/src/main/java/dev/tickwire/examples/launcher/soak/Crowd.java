package dev.tickwire.examples.launcher.soak;

import dev.tickwire.net.NetManager;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.testkit.LoadBot;
import java.time.Duration;
import java.util.SplittableRandom;

/** Bots that talk, now and then flood, and leave; and their count of it all. Read it once the load has ended. */
final class Crowd implements LoadBot.Factory {
    static final Duration TURN = Duration.ofSeconds(4);

    private static final int MEAN_TURNS = 30;
    /** Over the server's burst allowance, so that it has to stop reading. */
    private static final int FLOOD = 7000;

    private static final long FLOOD_EVERY_NANOS = Duration.ofSeconds(15).toNanos();

    long steps;
    long unechoed;
    long misordered;
    int floods;

    private final SplittableRandom random = new SplittableRandom(1);
    private long nextFlood = System.nanoTime();

    @Override
    public LoadBot create(NetManager net, int number) {
        // Some open a room, so that rooms come and go as well.
        return new Talker(net, number % 8 == 0 ? Join.create(Soak.ROOM) : Join.orCreate(Soak.ROOM));
    }

    private final class Talker implements LoadBot {
        private final NetManager net;
        private int turnsLeft = 1 + random.nextInt(2 * MEAN_TURNS);
        private int memberId;
        private int sent;
        private long lastEcho;

        Talker(NetManager net, Join join) {
            this.net = net;
            net.addMsgListener(Soak.Echo.class, this::onEcho);
            net.join(join)
                    .thenAccept(seat -> memberId = seat.isOk() ? seat.value().memberId() : 0);
        }

        private void onEcho(Soak.Echo echo) {
            misordered += lastEcho == 0 || echo.number() == lastEcho + 1 ? 0 : 1;
            lastEcho = echo.number();
            unechoed -= echo.memberId() == memberId ? 1 : 0;
        }

        @Override
        public void update() {
            if (net.room() == null) {
                return;
            }
            if (System.nanoTime() - nextFlood >= 0) {
                nextFlood = System.nanoTime() + FLOOD_EVERY_NANOS;
                floods++;
                for (int i = 0; i < FLOOD; i++) {
                    step(false);
                }
            }
            step(true);
            unechoed++;
            turnsLeft--;
        }

        private void step(boolean aloud) {
            steps++;
            net.send(new Soak.Step(++sent, aloud));
        }

        @Override
        public boolean isDone() {
            return turnsLeft == 0;
        }
    }
}
