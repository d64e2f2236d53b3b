package dev.tickwire.net.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.net.Messages.Ask;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.testing.JavaProcess;
import java.io.File;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FallbackTest {
    @RegisterExtension
    final Rig rig = new Rig();

    @TempDir
    Path folder;

    @Test
    void aClientFallsBackFromAnUnansweredUdpPortToTls() throws Exception {
        DatagramSocket deaf = rig.keep(new DatagramSocket(0, InetAddress.getLoopbackAddress()));
        deaf.setSoTimeout((int) Rig.PATIENCE.toMillis());
        NetServer server = rig.start(Rig.server("tls"));

        Rig.Client client = rig.connect("quic://127.0.0.1:" + deaf.getLocalPort(), server.address());

        assertThat(client.isServed()).isTrue();
        DatagramPacket attempt = new DatagramPacket(new byte[2000], 2000);
        deaf.receive(attempt);
        assertThat(attempt.getLength()).isGreaterThanOrEqualTo(1200);
    }

    @ParameterizedTest
    @CsvSource({
        "quic|pkitesting|bouncycastle, netty-codec-classes-quic",
        "native-quic|pkitesting, 'netty-codec-native-quic, classifier '"
    })
    void aMissingLibraryIsNamedAtStartUpOrFallenBackFrom(String leftOut, String artifact) throws Exception {
        NetServer server = rig.start(Rig.server("quic", "tls"));
        Predicate<String> missing =
                Pattern.compile("(" + leftOut + ").*\\.jar$").asPredicate();
        String classPath = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .filter(missing.negate())
                .collect(Collectors.joining(File.pathSeparator));
        JavaProcess child = rig.keep(JavaProcess.java(
                folder,
                "-cp",
                classPath,
                Bare.class.getName(),
                server.addresses().get(0),
                server.addresses().get(1)));

        assertThat(child.awaitSuccess())
                .contains(
                        "quic server: QUIC needs the optional dependency io.netty:" + artifact,
                        "quic client: QUIC needs the optional dependency io.netty:" + artifact,
                        "tls server: A server that is given no certificate needs the optional dependency io.netty:netty-pkitesting",
                        "fell back: Told[n=1]");
    }

    @Test
    void aTrustFileThatCannotBeReadFailsInConnect() {
        Path none = folder.resolve("none.pem");
        NetManager.Builder client =
                Rig.client().transport(TransportOptions.builder().trust(none).build());

        assertThatThrownBy(() -> rig.connect(client, "tls://127.0.0.1:0"))
                .hasMessageEndingWith(none + " does not exist");
    }

    /** Runs without the optional libraries. */
    static final class Bare {
        public static void main(String[] addresses) {
            report("quic server", Rig.server("quic")::start);
            report("tls server", Rig.server("tls")::start);
            try (NetManager net = Rig.client().build()) {
                report("quic client", () -> net.connect(addresses[0]));
                net.connect(addresses[0], addresses[1]);
                System.out.println(
                        "fell back: " + net.request(new Ask(1)).join().value());
            }
        }

        private static void report(String what, Runnable start) {
            try {
                start.run();
            } catch (IllegalStateException e) {
                System.out.println(what + ": " + e.getMessage());
            }
        }

        private Bare() {}
    }
}
