package dev.tickwire.examples.chat;

import static dev.tickwire.ui.Controls.button;
import static dev.tickwire.ui.Controls.column;
import static dev.tickwire.ui.Controls.field;
import static dev.tickwire.ui.Controls.label;
import static dev.tickwire.ui.Controls.list;
import static dev.tickwire.ui.Controls.log;
import static dev.tickwire.ui.Controls.row;

import dev.tickwire.examples.chat.Chat.Say;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.room.JoinedRoom;
import dev.tickwire.net.room.RoomEvent;
import dev.tickwire.ui.BasePanel;
import dev.tickwire.ui.Control;
import dev.tickwire.ui.Layer;
import java.util.ArrayDeque;
import java.util.Deque;

/** A room: what was said, who is there, and a line to type. */
final class RoomPanel extends BasePanel {
    private static final int KEPT_LINES = 500;

    private final NetManager net;
    private final String topic;
    private final Deque<String> lines = new ArrayDeque<>();
    private final Control log = log().id("log").grow();
    private final Control members = list().id("members").width(180);
    private final Control input = field("Say something").id("input").maxLength(ChatRoom.MAX_TEXT);

    RoomPanel(NetManager net, String topic, RoomEvent.Entered entered) {
        super(Layer.PANEL);
        this.net = net;
        this.topic = topic;
        lines.add(Transcript.line(entered));
    }

    @Override
    protected Control buildSkin() {
        return column(
                        row(label("# " + topic).style("heading").grow(), button("Leave", this::leave)),
                        row(log, members).grow(),
                        row(
                                input.grow(),
                                button("Send", this::say).style("primary").asDefault()))
                .pad(20)
                .grow();
    }

    @Override
    protected void onShow() {
        Transcript.TYPES.forEach(type -> own(net.addMsgListener(type, message -> add(Transcript.line(message)))));
        own(net.addMsgListener(RoomEvent.Left.class, left -> close()));
        input.focus();
    }

    @Override
    protected void onUpdate(float seconds) {
        JoinedRoom room = net.room();
        if (room != null) {
            members.setItems(room.members().stream()
                    .map(member -> member.name() + (member.away() ? " (away)" : ""))
                    .toList());
        }
        log.setText(String.join("\n", lines));
    }

    @Override
    protected boolean onBack() {
        leave();
        return true;
    }

    private void leave() {
        net.leave();
    }

    private void say() {
        String text = input.text().strip();
        if (!text.isEmpty()) {
            await(net.request(new Say(text)), reply -> reply.ifRefused(no -> add("! " + no.reason() + ": " + text)));
        }
        input.setText("").focus();
    }

    private void add(String line) {
        lines.add(line);
        if (lines.size() > KEPT_LINES) {
            lines.remove();
        }
    }
}
