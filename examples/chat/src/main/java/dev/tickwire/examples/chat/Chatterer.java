package dev.tickwire.examples.chat;

import dev.tickwire.net.NetManager;
import dev.tickwire.net.testkit.LoadBot;
import java.util.concurrent.ThreadLocalRandom;

/** Says a line about once a second, in a room of ten. */
final class Chatterer implements LoadBot {
    private static final int COMPANY = 10;
    private static final long LONGEST_PAUSE_NANOS = 2_000_000_000;

    private final NetManager net;
    private long nextLineAt;

    Chatterer(NetManager net, int number) {
        this.net = net;
        this.nextLineAt = net.nowNanos();
        // Bots of several processes may meet, and a room takes each name once.
        String name = "Bot " + Integer.toHexString(ThreadLocalRandom.current().nextInt());
        net.join(Chat.join("load " + number / COMPANY, name));
    }

    @Override
    public void update() {
        if (net.nowNanos() >= nextLineAt) {
            net.send(new Chat.Say("Is anybody up for another round?"));
            nextLineAt = net.nowNanos() + ThreadLocalRandom.current().nextLong(LONGEST_PAUSE_NANOS);
        }
    }
}
