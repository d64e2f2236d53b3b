package dev.tickwire.examples.chat;

import dev.tickwire.core.message.Reply;
import dev.tickwire.examples.common.panels.TipPanel;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.room.RoomEvent;
import dev.tickwire.ui.BasePanel;
import dev.tickwire.ui.Layer;

/** Asks for a name and a room. */
final class EnterPanel extends BasePanel {
    private final NetManager net;
    private final String address;

    EnterPanel(NetManager net, String address) {
        super(Layer.PANEL);
        this.net = net;
        this.address = address;
    }

    @Override
    protected String skinPath() {
        return "enter.json";
    }

    @Override
    protected void onShow() {
        find("server").setText(address);
        find("join").onAction(this::join);
        own(net.addMsgListener(
                RoomEvent.Entered.class, entered -> panels().push(new RoomPanel(net, typed("room"), entered))));
    }

    private void join() {
        net.connect(address);
        await(find("join"), net.join(Chat.join(typed("room"), typed("name"))), this::explain);
    }

    private void explain(Reply<?> reply) {
        // A connection that failed has a tip of its own.
        if (!reply.isOk() && net.state() == NetManager.State.CONNECTED) {
            panels().open(new TipPanel(reply.refusal().reason()));
        }
    }

    private String typed(String id) {
        return find(id).text().strip();
    }
}
