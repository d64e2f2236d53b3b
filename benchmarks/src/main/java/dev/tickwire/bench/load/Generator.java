package dev.tickwire.bench.load;

import com.google.gson.Gson;
import com.google.gson.TypeAdapter;
import dev.tickwire.bench.common.Control;
import dev.tickwire.bench.common.Scene;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** All the clients of a trial, on one thread. Arguments: the scene, the peer and its port. */
public final class Generator {
    public static final int MOST_CLIENTS = 25_000;

    /** Sleeping in the selector would charge the server for waking us, and spinning slows its core down. */
    private static final long POLL_NANOS = 100_000;

    /** How often each client gets a chance to send a heartbeat that has nothing to ride with. */
    private static final long SWEEP_NANOS = 100_000_000;

    private final long origin = System.nanoTime();
    private final Selector selector = Selector.open();
    private final Consumer<SelectionKey> reader = this::read;
    private final List<Client> clients = new ArrayList<>();
    private final Queue<String> commands = new ConcurrentLinkedQueue<>();
    /** Made ahead, since loading it would stall the clients. */
    private final TypeAdapter<Tally> json = new Gson().getAdapter(Tally.class);

    private final String peer;
    private final Traffic traffic;
    private final Client.Shared shared;
    private long sweepAt;
    private int swept;
    private long measuringSince;
    private long bytes;

    private Generator(Scene scene, String peer, int port) throws IOException {
        this.peer = peer;
        this.traffic = Traffic.of(scene);
        this.shared = new Client.Shared(
                port, scene, traffic, ByteBuffer.allocateDirect(1 << 20), ByteBuffer.allocateDirect(1 << 20));
    }

    public static void main(String[] args) throws IOException {
        Generator generator = new Generator(Scene.valueOf(args[0]), args[1], Integer.parseInt(args[2]));
        new Thread(generator::run, "generator").start();
        Control.obey(generator.commands::add);
    }

    private void run() {
        try {
            while (true) {
                poll();
                String command = commands.poll();
                if (command != null) {
                    Control.answer(obey(command.split(" ", -1)));
                }
            }
        } catch (IOException | RuntimeException e) {
            System.out.println(e);
            System.exit(1);
        }
    }

    private Object obey(String[] command) throws IOException {
        switch (command[0]) {
            case "connect" -> connect(Integer.parseInt(command[1]));
            case "send" -> {
                traffic.sending = true;
                traffic.start(clients, now());
            }
            case "measure" -> {
                traffic.beginMeasuring();
                measuringSince = now();
                bytes = 0;
            }
            case "tally" -> {
                return json.toJson(tally());
            }
            case "drain" -> drain(now() + Long.parseLong(command[1]));
            default -> throw new IllegalArgumentException("No command is called " + command[0]);
        }
        return traffic.outstanding;
    }

    /** A room at a time, so that servers that fill rooms in order seat the clients as their indexes say. */
    private void connect(int total) throws IOException {
        while (clients.size() < total) {
            int first = clients.size();
            while (clients.size() < Math.min(total, first + Scene.ROOM_SIZE)) {
                Client client = newClient(clients.size());
                client.connect(selector, now());
                clients.add(client);
            }
            for (Client client : clients.subList(first, clients.size())) {
                while (!client.joined) {
                    poll();
                }
            }
        }
    }

    private Client newClient(int index) throws IOException {
        return switch (peer) {
            case "tickwire" -> new TickwireClient(index, shared);
            case "netty", "netty-tuned" -> new PacketClient.Netty(index, shared);
            case "kryonet" -> new PacketClient.KryoNet(index, shared);
            case "zfoo" -> new PacketClient.Zfoo(index, shared);
            case "colyseus" -> new ColyseusClient(index, shared);
            default -> throw new IllegalArgumentException("No peer is called " + peer);
        };
    }

    private Tally tally() {
        double seconds = (now() - measuringSince) / 1e9;
        traffic.endMeasuring();
        return new Tally(
                seconds,
                traffic.delivered,
                traffic.offeredRate(),
                bytes,
                traffic.delays.getValueAtPercentile(50) / 1e6,
                traffic.delays.getValueAtPercentile(99) / 1e6);
    }

    private void drain(long deadline) throws IOException {
        traffic.sending = false;
        while (traffic.outstanding > 0 && now() < deadline) {
            poll();
        }
    }

    private void poll() throws IOException {
        long began = now();
        if (traffic.sending) {
            traffic.poll(began);
        }
        sweep(began);
        if (shared.scene() == Scene.QUIET) {
            // A round trip is shorter than the polling period, so only waiting for it can time it.
            selector.select(reader, 1);
        } else {
            selector.selectNow(reader);
            LockSupport.parkNanos(began + POLL_NANOS - now());
        }
    }

    private void sweep(long now) throws IOException {
        sweepAt = Math.max(sweepAt, now - SWEEP_NANOS);
        for (; !clients.isEmpty() && sweepAt < now; sweepAt += SWEEP_NANOS / clients.size()) {
            swept = (swept + 1) % clients.size();
            clients.get(swept).flush(now);
        }
    }

    private void read(SelectionKey key) {
        try {
            bytes += ((Client) key.attachment()).read(now());
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    private long now() {
        return System.nanoTime() - origin;
    }
}
