package dev.tickwire.examples.snake.screen;

import static dev.tickwire.ui.Controls.button;
import static dev.tickwire.ui.Controls.column;
import static dev.tickwire.ui.Controls.label;
import static dev.tickwire.ui.Controls.row;

import dev.tickwire.examples.common.panels.MenuPanel;
import dev.tickwire.examples.snake.room.SnakeRoom;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.JoinedRoom;
import dev.tickwire.net.room.MemberInfo;
import dev.tickwire.net.room.RoomRequest;
import dev.tickwire.ui.Anchor;
import dev.tickwire.ui.Control;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Joins a room, and shows who else is there until the match can be drawn. */
final class MatchingPanel extends MenuPanel {
    private static final int MOST_NAMES = 8;

    private final Client client;
    private final Join join;
    private final Control status = label("Joining").style("heading").anchor(Anchor.CENTER);
    private final Control names = column().style("well").gap(6).setVisible(false);
    private final Control start;
    private SnakeRoom.@Nullable Countdown countdown;
    private List<MemberInfo> shown = List.of();
    private boolean seated;

    MatchingPanel(Client client, Join join) {
        super("Matching", "Computer snakes fill the free places");
        this.client = client;
        this.join = join;
        start = button("Start now", () -> client.net.request(new RoomRequest.Start()));
    }

    @Override
    protected List<Control> contents() {
        start.id("start").style("primary").asDefault().grow().setVisible(false);
        return List.of(status, names, row(button("Cancel", client::leave).grow(), start));
    }

    @Override
    protected void onShow() {
        own(client.net.addMsgListener(SnakeRoom.Countdown.class, heard -> countdown = heard));
        await(client.connected().join(join), reply -> {
            seated = reply.isOk();
            client.onJoined(join, reply);
        });
    }

    @Override
    protected void onUpdate(float seconds) {
        JoinedRoom room = client.net.room();
        if (!seated || room == null) {
            return;
        }
        if (client.cmd.hasStarted()) {
            client.showArena();
        } else if (room.info().playing()) {
            status.setText("Loading the arena: " + Math.round(100 * client.cmd.progress()) + "%");
        } else if (countdown != null) {
            long left = Duration.ofNanos(countdown.startNanos() - client.net.serverNanos())
                    .toSeconds();
            status.setText("Starting in " + (Math.max(0, left) + 1));
            start.setVisible(room.me().owner());
            showPlayers(room);
        }
    }

    private void showPlayers(JoinedRoom room) {
        if (room.members().equals(shown)) {
            return;
        }
        shown = room.members();
        Stream<Control> count =
                Stream.of(label(room.info().players() + " of " + room.info().capacity() + " players")
                        .style("muted"));
        Stream<Control> players = shown.stream()
                .filter(member -> !member.spectator())
                .limit(MOST_NAMES)
                .map(member -> row(label(member.name()).grow().setColor(View.color(member.slot()))));
        names.setVisible(true).setChildren(Stream.concat(count, players).toList());
    }

    @Override
    protected boolean onBack() {
        client.leave();
        return true;
    }
}
