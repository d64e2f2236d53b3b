package dev.tickwire.bench.load;

import dev.tickwire.bench.common.Kind;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;

/** Each client sends an echo for each that returns, and they must return in order. Counts echoes. */
class EchoTraffic extends Traffic {
    private final int inFlight;
    private final long[] sent = new long[Generator.MOST_CLIENTS];
    private final long[] returned = new long[Generator.MOST_CLIENTS];

    EchoTraffic(int inFlight) {
        this.inFlight = inFlight;
    }

    @Override
    void start(List<Client> clients, long now) throws IOException {
        for (Client client : clients) {
            for (int i = 0; i < inFlight; i++) {
                send(client, now);
            }
            client.flush(now);
        }
    }

    final void send(Client from, long now) {
        from.send(Kind.ECHO, stamp(now, sent[from.index]++));
        outstanding++;
    }

    @Override
    final void onMessage(Client to, Kind kind, ByteBuffer echo, long now) throws IOException {
        expect(returned[to.index]++, numberAt(echo, echo.position() + 8), "echo", to);
        delays.recordValue(now - numberAt(echo, echo.position()));
        delivered++;
        outstanding--;
        if (sending) {
            onReturn(to, now);
        }
    }

    void onReturn(Client client, long now) {
        send(client, now);
    }

    /** One client, which warms the server's code at full speed and leaves 10 ms between echoes once it is measured. */
    static final class Quiet extends EchoTraffic {
        private List<Client> clients = List.of();
        private long gap;
        private long nextAt;

        Quiet() {
            super(1);
        }

        @Override
        void start(List<Client> joined, long now) {
            clients = joined;
        }

        @Override
        void poll(long now) throws IOException {
            if (outstanding == 0 && now >= nextAt) {
                send(clients.get(0), now);
                clients.get(0).flush(now);
            }
        }

        @Override
        void onReturn(Client client, long now) {
            nextAt = now + gap;
        }

        @Override
        void beginMeasuring() {
            super.beginMeasuring();
            gap = 10_000_000;
        }
    }
}
