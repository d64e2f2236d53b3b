package dev.tickwire.bench.load;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Clients that each send at a fixed rate, whatever the server does, in a random order spread evenly over time. */
abstract class PacedTraffic extends Traffic {
    /** A generator that has fallen behind must still stop to read. */
    private static final int MOST_PER_POLL = 128;

    final int perSecond;
    List<Client> clients = List.of();

    private long began;
    private long turn;
    private double spacing;

    PacedTraffic(int perSecond) {
        this.perSecond = perSecond;
    }

    /** Sends a client's next message, which was due at the given time. */
    abstract void send(Client from, long due);

    @Override
    void start(List<Client> joined, long now) {
        clients = new ArrayList<>(joined);
        Collections.shuffle(clients, new Random(1));
        began = now;
        turn = 0;
        spacing = 1e9 / perSecond / clients.size();
    }

    @Override
    final void poll(long now) throws IOException {
        for (int i = 0; i < MOST_PER_POLL && due() <= now; i++, turn++) {
            Client client = clients.get((int) (turn % clients.size()));
            send(client, due());
            client.flush(now);
        }
    }

    private long due() {
        return began + (long) (turn * spacing);
    }
}
