package dev.tickwire.examples.snake;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.examples.common.Game;
import dev.tickwire.examples.common.Host;
import dev.tickwire.examples.common.Match;
import dev.tickwire.examples.common.Screen;
import dev.tickwire.examples.snake.room.SnakeRoom;
import dev.tickwire.examples.snake.screen.SnakeScreen;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.testkit.LoadBot;
import java.util.List;

/** Snake battle, as the launcher sees it. */
public final class SnakeGame implements Game {
    @Override
    public String name() {
        return "snake";
    }

    @Override
    public String summary() {
        return "Snake battle: lockstep with prediction, rejoin and replays.";
    }

    @Override
    public Protocol protocol() {
        return SnakeRoom.PROTOCOL;
    }

    @Override
    public Host newHost() {
        return new SnakeHost();
    }

    @Override
    public Screen newScreen() {
        return new SnakeScreen();
    }

    @Override
    public Match<?> newMatch() {
        return new SnakeMatch();
    }

    @Override
    public List<Object> newCommands() {
        return List.of(new ReplayCommand());
    }

    @Override
    public LoadBot newLoadBot(NetManager net, int number) {
        return new SnakeBot(net, Join.orCreate(SnakeRoom.ENDLESS).withName("Bot " + (number + 1)));
    }
}
