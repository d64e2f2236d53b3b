package dev.tickwire.examples.snake.screen;

import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import dev.tickwire.examples.common.panels.NetStatus;
import dev.tickwire.examples.common.panels.ResultPanel;
import dev.tickwire.examples.common.panels.TipPanel;
import dev.tickwire.examples.snake.room.SnakeRoom;
import dev.tickwire.examples.snake.rules.Order;
import dev.tickwire.examples.snake.rules.Snake;
import dev.tickwire.examples.snake.rules.SnakeWorld;
import dev.tickwire.examples.snake.rules.Standings;
import dev.tickwire.lockstep.CmdModule;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.RoomEvent;
import dev.tickwire.net.room.Seat;
import dev.tickwire.ui.PanelManager;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One player's way from the menu through a match to its result. It needs no display. */
final class Client implements AutoCloseable {
    /** With no file to {@code record} to, only timed matches are recorded, and only until the window closes. */
    record Options(
            String address,
            String name,
            boolean predict,
            @Nullable Path record) {}

    final NetManager net;
    final CmdModule<Order, SnakeWorld> cmd;
    final Widgets widgets;
    final SeatMemory seats;
    String name;

    private final PanelManager panels;
    private final Options options;
    private final Recordings recordings;
    private @Nullable Seat seat;
    private Order.@Nullable Steer sent;
    private long sentAt;

    Client(NetManager net, PanelManager panels, Widgets widgets, SeatMemory seats, Options options) {
        this.net = net;
        this.cmd = CmdModule.attach(net, SnakeWorld.RULES);
        this.panels = panels;
        this.widgets = widgets;
        this.seats = seats;
        this.options = options;
        this.name = options.name();
        this.recordings = new Recordings(options.record());
        cmd.predict(options.predict());
        net.addMsgListener(RoomEvent.Left.class, left -> {
            if (seat != null) {
                giveUpSeat();
                fail(cmd.failure().orElse(left.reason()));
            }
        });
        // The key stays remembered: the room keeps the seat for longer than the server keeps a session.
        NetStatus.show(net, panels, () -> {
            seat = null;
            showMenu();
        });
        net.connect(options.address());
        showMenu();
    }

    /** Runs once a drawn frame. Steering comes before {@code cmd.update()}, so that this very frame shows it. */
    void update(Function<Snake, Order.Steer> handle) {
        net.update();
        if (panels.isOpen(PlayPanel.class) && cmd.slot() >= 0 && !panels.isModalOpen()) {
            Snake snake = cmd.simulation().snakes().get(cmd.slot());
            steer(snake, handle.apply(snake));
        }
        cmd.update();
    }

    /** A heading that arrives too late is dropped, so it is sent again each frame until the snake follows it. */
    private void steer(Snake snake, Order.Steer wanted) {
        boolean due = !wanted.equals(sent) || (!wanted.equals(snake.course()) && cmd.frame() != sentAt);
        if (snake.isAlive() && due && cmd.submit(wanted)) {
            sent = wanted;
            sentAt = cmd.frame();
        }
    }

    void showMenu() {
        panels.switchTo(new MainMenu(this));
    }

    /** Starts a new session if the last has ended. */
    NetManager connected() {
        net.connect(options.address());
        return net;
    }

    void enter(Join join) {
        panels.switchTo(new MatchingPanel(this, join.withName(name)));
    }

    void onJoined(Join join, Reply<Seat> reply) {
        if (join.mode() == Join.Mode.SEAT && !reply.isRefused(Refusal.Code.SESSION_LOST)) {
            seats.forget(Objects.requireNonNull(join.target()));
        }
        if (reply.isOk()) {
            seat = reply.value();
            if (!join.spectator()) {
                seats.remember(seat.key());
            }
        } else if (!reply.isRefused(Refusal.Code.SESSION_LOST)) {
            fail(reply.refusal().reason());
        }
    }

    void showArena() {
        View view = new View(cmd::simulation, cmd::alpha, cmd.slot());
        panels.switchTo(new ArenaPanel(view, widgets));
        panels.open(new PlayPanel(this));
        try {
            recordings.begin(cmd);
        } catch (IOException e) {
            panels.open(new TipPanel("This match will not be recorded. " + e));
        }
    }

    void showResult(Standings standings) {
        int own = cmd.slot();
        List<ResultPanel.Standing> lines = standings.lines().stream()
                .map(line -> new ResultPanel.Standing(line.name(), String.valueOf(line.score()), line.slot() == own))
                .toList();
        int place =
                own < 0 ? 0 : standings.place(cmd.confirmed().snakes().get(own).score());
        String headline =
                place == 0 ? "Time is up" : place == 1 ? "You win!" : "Place " + place + " of " + lines.size();
        leaveRoom();
        panels.closeAll();
        panels.open(new ResultPanel(headline, place == 1, lines)
                .choice(own < 0 ? "Play" : "Play again", () -> enter(Join.orCreate(SnakeRoom.TIMED)))
                .choice("Replay", this::showReplay)
                .choice("Menu", this::showMenu));
    }

    private void showReplay() {
        try {
            panels.switchTo(new ReplayPanel(recordings.latest(), widgets, this::showMenu));
        } catch (IOException e) {
            fail(String.valueOf(e.getMessage()));
        }
    }

    void leave() {
        leaveRoom();
        showMenu();
    }

    private void leaveRoom() {
        giveUpSeat();
        net.leave();
    }

    private void giveUpSeat() {
        if (seat != null) {
            seats.forget(seat.key());
            seat = null;
        }
    }

    private void fail(String why) {
        showMenu();
        panels.open(new TipPanel(why));
    }

    @Override
    public void close() {
        if (net.state() == NetManager.State.CONNECTED) {
            giveUpSeat();
        }
        cmd.close();
        net.close();
    }
}
