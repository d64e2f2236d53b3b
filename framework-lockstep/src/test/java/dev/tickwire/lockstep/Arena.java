package dev.tickwire.lockstep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.core.event.Subscription;
import dev.tickwire.core.session.Limits;
import dev.tickwire.lockstep.game.Tanks;
import dev.tickwire.lockstep.math.GameRandom;
import dev.tickwire.lockstep.sim.Command;
import dev.tickwire.lockstep.sim.Frame;
import dev.tickwire.lockstep.sim.Rules;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.Member;
import dev.tickwire.net.room.RoomEvent;
import dev.tickwire.net.testkit.Conditioner;
import dev.tickwire.net.testkit.LinkModel;
import dev.tickwire.net.testkit.TestHost;
import dev.tickwire.net.testkit.TestNetwork;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** One room of {@link Tanks} and its clients, in virtual time. */
final class Arena {
    static final LinkModel LAGGY = LinkModel.perfect().withRoundTrip(Duration.ofMillis(100));
    static final LockstepOptions DEFAULTS = LockstepOptions.defaults().seed(1);
    static final Duration DRAW = Duration.ofMillis(16);

    final TestNetwork network = TestNetwork.seeded(1);
    final List<Desync> desyncs = new ArrayList<>();
    final List<Outcome> outcomes = new ArrayList<>();
    final List<String> hooks = new ArrayList<>();
    final NetServer server;
    LockstepRoom room;
    String scheme = "tcp";
    Duration draw = DRAW;

    private final Rules<Tanks.Order, Tanks.Settings, ? extends Tanks<?>> game;
    private int clients;

    Arena(int players, LockstepOptions options) {
        this(Tanks.RECORDS, players, options);
    }

    /** Starts with this many players, and then has room for eight. */
    Arena(Rules<Tanks.Order, Tanks.Settings, ? extends Tanks<?>> game, int players, LockstepOptions options) {
        this(game, players, options, Limits.defaults());
    }

    Arena(
            Rules<Tanks.Order, Tanks.Settings, ? extends Tanks<?>> game,
            int players,
            LockstepOptions options,
            Limits limits) {
        this.game = game;
        server = NetServer.builder(Lockstep.PROTOCOL)
                .network(network.host())
                .limits(limits)
                .listen("tcp://server:1", "quic://server:1")
                .room("tanks", () -> room = new TankRoom(players, options))
                .start();
    }

    static Rules<Tanks.Order, Tanks.Settings, Tanks<Tanks.Field>> lasting(long frames) {
        return Tanks.RECORDS.settings(new Tanks.Settings(frames, 100));
    }

    List<Client> join(int count, LinkModel model) {
        return IntStream.range(0, count).mapToObj(i -> join(model)).toList();
    }

    Client join(LinkModel model) {
        return new Client(model, game).enter(Join.orCreate("tanks").withName("p" + clients++));
    }

    Client watch(LinkModel model) {
        return new Client(model, game)
                .enter(Join.byId(room.id()).withName("watcher").asSpectator());
    }

    Client rejoin(Client old, LinkModel model) {
        return new Client(model, game).enter(Join.seat(old.key));
    }

    void runTo(long frame) {
        network.await(() -> room.frame() >= frame, Duration.ofSeconds(60 + frame));
    }

    void advance(long millis) {
        network.advance(Duration.ofMillis(millis));
    }

    void inRoom(Consumer<LockstepRoom> action) {
        room.execute(() -> action.accept(room));
        advance(1);
    }

    /** Pauses the room, lets the clients reach its frame, and compares their states. */
    void assertInStep(List<Client> all) {
        inRoom(it -> it.pause(true));
        network.await(() -> all.stream().allMatch(client -> client.cmd.frame() == room.frame()));
        assertThat(all.stream().map(client -> client.cmd.checksum()).distinct()).hasSize(1);
        inRoom(it -> it.pause(false));
    }

    private final class TankRoom extends LockstepRoom {
        private final int startAt;

        TankRoom(int startAt, LockstepOptions options) {
            super(game, 8, options);
            this.startAt = startAt;
            rules().spectators(4).joinWhilePlaying(true);
        }

        @Override
        protected void onJoin(Member member) {
            if (players().size() == startAt) {
                start();
            }
        }

        // Neither calls super, so every test shows that a game need not.
        @Override
        protected void onStart() {
            hooks.add("start");
        }

        @Override
        protected void onClose() {
            hooks.add("close");
        }

        @Override
        protected void onDesync(Desync desync) {
            desyncs.add(desync);
        }

        @Override
        protected void onEnd(Outcome outcome) {
            outcomes.add(outcome);
        }
    }

    final class Client {
        final TestHost host = network.host();
        final Conditioner link;
        final NetManager net;
        final CmdModule<Tanks.Order, ? extends Tanks<?>> cmd;
        final List<Frame<Tanks.Order>> frames = new ArrayList<>();
        final Subscription logging;
        /** While set, the game loop does not run, as in a frozen window. */
        boolean frozen;

        String key;
        String leftBecause;
        int shots;

        Client(LinkModel model, Rules<Tanks.Order, ?, ? extends Tanks<?>> rules) {
            link = network.link(host, model);
            net = NetManager.builder(Lockstep.PROTOCOL).network(link).build();
            cmd = CmdModule.attach(net, rules);
            logging = cmd.onFrame(frames::add);
            net.addMsgListener(RoomEvent.Left.class, left -> leftBecause = left.reason());
            network.every(draw, () -> {
                if (!frozen) {
                    net.update();
                    cmd.update();
                }
            });
            net.connect(scheme + "://server:1");
        }

        Client enter(Join join) {
            key = network.await(net.join(join)).value().key();
            return this;
        }

        /** Gives a random order about once a frame. */
        Subscription play() {
            GameRandom random = GameRandom.stream(1, "play", network.nowNanos() + cmd.slot() + clients++);
            return network.every(Duration.ofMillis(70), () -> {
                Tanks.Order order = Tanks.randomOrder(random);
                if (!frozen && cmd.submit(order) && order instanceof Tanks.Fire) {
                    shots++;
                }
            });
        }

        void kill() {
            frozen = true;
            host.kill();
        }

        /** Spoils the confirmed simulation in one frame. A repair replaces the instance, and the fault with it. */
        void spoilAt(long frame, Consumer<Tanks<?>> fault) {
            network.await(cmd::hasStarted);
            cmd.confirmed().fault = world -> {
                if (world.frame == frame) {
                    fault.accept(world);
                }
            };
        }

        List<Tanks.Order> ordersOf(int slot) {
            return frames.stream()
                    .flatMap(frame -> frame.commands().stream())
                    .filter(command -> command.slot() == slot)
                    .map(Command::value)
                    .toList();
        }

        long frameWith(Tanks.Order order) {
            network.await(() -> ordersOf(cmd.slot()).contains(order));
            return frames.stream()
                    .filter(frame -> frame.commands().contains(new Command<>(cmd.slot(), order)))
                    .findFirst()
                    .orElseThrow()
                    .number();
        }
    }
}
