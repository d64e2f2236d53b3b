package dev.tickwire.examples.launcher;

import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.examples.common.Bot;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.testkit.LinkModel;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class BotTeamTest {
    private static final class Stuck implements Bot {
        @Override
        public void update() {}

        @Override
        public double progress() {
            return 0.25;
        }
    }

    @Test
    void aMatchThatStandsStillFailsAndSaysWhere() {
        Protocol protocol = Protocol.builder().build();
        try (NetServer server =
                        NetServer.builder(protocol).listen("tcp://localhost:0").start();
                BotTeam<Stuck> team = new BotTeam<>(protocol, LinkModel.perfect(), 1)) {
            team.add(server.address(), net -> new Stuck());

            assertThatIOException()
                    .isThrownBy(() -> team.playToTheEnd(0, Duration.ofSeconds(1)))
                    .withMessage("The match stood still for 1 s, at 25%");
        }
    }
}
