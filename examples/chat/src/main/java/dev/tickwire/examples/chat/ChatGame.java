package dev.tickwire.examples.chat;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.examples.common.Game;
import dev.tickwire.examples.common.Host;
import dev.tickwire.examples.common.Match;
import dev.tickwire.examples.common.Screen;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.testkit.LoadBot;

/** The chat, for the launcher. */
public final class ChatGame implements Game {
    @Override
    public String name() {
        return "chat";
    }

    @Override
    public String summary() {
        return "A chat in which a window, a web page and nc meet.";
    }

    @Override
    public Protocol protocol() {
        return Chat.PROTOCOL;
    }

    @Override
    public Host newHost() {
        return new ChatHost();
    }

    @Override
    public Screen newScreen() {
        return ChatWindow::open;
    }

    @Override
    public Match<?> newMatch() {
        return new ChatMatch();
    }

    @Override
    public LoadBot newLoadBot(NetManager net, int number) {
        return new Chatterer(net, number);
    }
}
