package dev.tickwire.examples.brawl;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tickwire.examples.brawl.rules.Brawl;
import dev.tickwire.net.NetServer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class BrawlGameTest {
    private static void installWithBots(int bots) {
        CommandLine.populateCommand(new BrawlGame().newHost(), "--bots=" + bots)
                .install(NetServer.builder(Brawl.PROTOCOL), Path.of("unused"));
    }

    @Test
    void computerFightersMustLeaveAPlaceForAPlayer() {
        installWithBots(0);
        installWithBots(999);
        for (int bots : new int[] {-1, 1000}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> installWithBots(bots))
                    .withMessage("--bots is %d; it must be from 0 to 999", bots);
        }
    }
}
