package dev.tickwire.examples.tank;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.examples.common.Game;
import dev.tickwire.examples.common.Host;
import dev.tickwire.examples.common.Match;
import dev.tickwire.examples.common.Screen;
import dev.tickwire.examples.tank.protocol.TankProtocol;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.testkit.LoadBot;
import java.time.Duration;
import java.util.List;
import java.util.UUID;

/** Accounts, a lobby and state sync. */
public final class TankGame implements Game {
    @Override
    public String name() {
        return "tank";
    }

    @Override
    public String summary() {
        return "Tank battles of up to three against three, with accounts. Unity clients can join.";
    }

    @Override
    public Protocol protocol() {
        return TankProtocol.PROTOCOL;
    }

    @Override
    public Host newHost() {
        return new TankHost();
    }

    @Override
    public Screen newScreen() {
        return new TankScreen();
    }

    @Override
    public Match<?> newMatch() {
        return new TankMatch();
    }

    @Override
    public List<Object> newCommands() {
        return List.of(new LoginRush(), new FrameRate());
    }

    /** Its name is random, since the accounts of earlier runs are still there. It waits three seconds for company. */
    @Override
    public LoadBot newLoadBot(NetManager net, int number) {
        String name = "Bot " + UUID.randomUUID().toString().substring(26);
        long startAt = net.nowNanos() + Duration.ofSeconds(3).toNanos();
        return new TankBot(net, name, number, () -> net.nowNanos() >= startAt);
    }
}
