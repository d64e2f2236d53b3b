package dev.tickwire.net.transport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.Limits;
import dev.tickwire.net.Messages.Num;
import dev.tickwire.net.Messages.Told;
import dev.tickwire.net.NetServer;
import dev.tickwire.testing.JavaProcess;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class OpenFilesTest {
    private static final int LIMIT = 300;

    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void aCrowdCannotTakeTheServersLastFiles(@TempDir Path folder) throws Exception {
        String address = rig.keep(JavaProcess.start(folder, Cramped.class)).awaitLine("Listening on ");
        Rig.Client player = rig.connect(address);
        assertThat(player.isServed()).isTrue();

        List<Socket> crowd = new ArrayList<>();
        for (int i = 0; i < LIMIT; i++) {
            crowd.add(rig.socketTo(Address.parse(address)));
        }

        assertThat(crowd.get(LIMIT - 1).getInputStream().read()).isEqualTo(-1);
        assertThat(player.net().request(new Num(5), Told.class).join().value()).isEqualTo(new Told(5));
        assertThat(folder.resolve("saved")).hasContent("5");

        for (Socket socket : crowd) {
            socket.close();
        }
        assertThat(rig.connect(address).isServed()).isTrue();
    }

    /** A server that may open few files, and saves each number in one. */
    static final class Cramped {
        public static void main(String[] args) throws Exception {
            String pid = Long.toString(ProcessHandle.current().pid());
            new ProcessBuilder("prlimit", "--nofile=" + LIMIT, "--pid", pid)
                    .start()
                    .waitFor();
            NetServer server = Rig.server("tcp")
                    .limits(Limits.builder()
                            .handshake(Duration.ofMinutes(5), 65_536)
                            .build())
                    .onRequest(Num.class, Told.class, (session, num) -> save(num.n()))
                    .start();
            System.out.println("Listening on " + server.address());
        }

        private static Reply<Told> save(int n) {
            try {
                Files.writeString(Path.of("saved"), Integer.toString(n));
                return Reply.reply(new Told(n));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        private Cramped() {}
    }
}
