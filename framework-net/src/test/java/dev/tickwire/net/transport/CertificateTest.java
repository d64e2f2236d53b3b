package dev.tickwire.net.transport;

import static dev.tickwire.net.transport.Rig.until;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tickwire.core.session.CloseReason;
import dev.tickwire.net.NetEvent;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import io.netty.pkitesting.CertificateBuilder;
import io.netty.pkitesting.X509Bundle;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.MessageDigest;
import java.security.cert.CertificateFactory;
import java.util.HexFormat;
import java.util.List;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CertificateTest {
    @RegisterExtension
    final Rig rig = new Rig();

    @TempDir
    Path folder;

    private NetServer.Builder keeping(String... schemes) {
        return Rig.server(schemes)
                .transport(TransportOptions.builder()
                        .dataFolder(folder.resolve("data"))
                        .build());
    }

    private NetServer.Builder certified(String scheme, String chain, String key) throws IOException {
        return Rig.server(scheme)
                .transport(TransportOptions.builder()
                        .certificate(save("chain.pem", chain), save("key.pem", key))
                        .build());
    }

    /** As Notepad would. */
    private Path save(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), "\uFEFF" + text.replaceAll("\r?\n", "\r\n"));
    }

    private static X509Bundle authority() throws Exception {
        return new CertificateBuilder()
                .subject("CN=Test authority")
                .setIsCertificateAuthority(true)
                .buildSelfSigned();
    }

    private String distrust(NetManager.Builder client, String address) {
        CloseReason reason =
                rig.connect(client, address).first(NetEvent.ConnectFailed.class).reason();
        assertThat(reason.code()).as(reason.message()).isEqualTo(CloseReason.Code.UNTRUSTED);
        return reason.message();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tls", "wss", "quic"})
    void aGeneratedCertificateIsTrustedByItsFingerprintOnly(String scheme) {
        Address address =
                Address.parse(rig.start(Rig.server(scheme + "://0.0.0.0:0")).address());

        assertThat(rig.connect(address.toString()).isServed()).isTrue();
        assertThat(distrust(
                        Rig.client(), address.withFingerprint("0".repeat(64)).toString()))
                .contains("has the fingerprint " + address.fingerprint());
        assertThat(distrust(Rig.client(), scheme + "://127.0.0.1:" + address.port()))
                .contains("not trusted for 127.0.0.1", "#sha256=");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tls", "wss", "quic"})
    void anAuthoritysCertificateIsTrustedForItsNamesOnly(String scheme) throws Exception {
        X509Bundle authority = authority();
        X509Bundle issued = new CertificateBuilder()
                .subject("CN=localhost")
                .addSanDnsName("localhost")
                .addExtendedKeyUsageServerAuth()
                .buildIssuedBy(authority);
        TransportOptions trusting = TransportOptions.builder()
                .trust(save("ca.pem", authority.getCertificatePEM()))
                .build();
        String byNumber = rig.start(certified(scheme, issued.getCertificatePathPEM(), issued.getPrivateKeyPEM()))
                .address();
        String byName = byNumber.replace("127.0.0.1", "localhost");

        assertThat(byNumber).doesNotContain("#");
        assertThat(rig.connect(Rig.client().transport(trusting), byName).isServed())
                .isTrue();
        assertThat(distrust(Rig.client().transport(trusting), byNumber))
                .contains("No subject alternative names matching");
        assertThat(distrust(Rig.client(), byName)).contains("not trusted for localhost");
    }

    @Test
    void anRsaKeyWorksToo() throws Exception {
        X509Bundle rsa = new CertificateBuilder()
                .rsa2048()
                .subject("CN=RSA")
                .addSanIpAddress("127.0.0.1")
                .setIsCertificateAuthority(true)
                .buildSelfSigned();
        TransportOptions trusting = TransportOptions.builder()
                .trust(save("ca.pem", rsa.getCertificatePEM()))
                .build();
        NetServer server = rig.start(certified("tls", rsa.getCertificatePEM(), rsa.getPrivateKeyPEM())
                .listen("quic://127.0.0.1:0"));

        assertThat(server.addresses())
                .hasSize(2)
                .allMatch(address ->
                        rig.connect(Rig.client().transport(trusting), address).isServed());
    }

    @Test
    void aPeerThatAsksForNewKeysAndNeverReadsIsDropped() throws Exception {
        X509Bundle own = authority();
        Path pem = save("own.pem", own.getCertificatePEM() + own.getPrivateKeyPEM());
        Rig.Listener listener = rig.listen(
                "tls",
                TransportOptions.builder()
                        .certificate(pem, pem)
                        .sendBufferBytes(4096)
                        .build());
        SSLContext context = SSLContext.getInstance("TLSv1.3");
        context.init(null, new TrustManager[] {own.toTrustManager()}, null);
        Socket plain = rig.keep(new Socket());
        plain.setReceiveBufferSize(4096);
        plain.connect(new InetSocketAddress(
                InetAddress.getLoopbackAddress(), listener.address().port()));
        SSLSocket socket = (SSLSocket) context.getSocketFactory().createSocket(plain, "localhost", 0, true);
        socket.startHandshake();
        LinkEnd server = listener.next();

        try {
            for (int update = 0; update < 20_000 && !server.closed.isDone(); update++) {
                socket.startHandshake();
            }
        } catch (IOException e) {
            // The server dropped it.
        }

        until(server.closed::isDone);
        assertThat(server.closed.join()).contains("does not read");
    }

    @Test
    void listenersShareACertificateThatOutlivesTheServer() throws Exception {
        NetServer first = rig.start(keeping("tls", "wss", "quic"));
        first.close();
        NetServer second = rig.start(keeping("tls"));
        Path file = folder.resolve("data/server-key.pem");

        byte[] certificate;
        try (InputStream in = Files.newInputStream(file)) {
            certificate = CertificateFactory.getInstance("X.509")
                    .generateCertificate(in)
                    .getEncoded();
        }
        String pin = "#sha256="
                + HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(certificate));
        assertThat(first.addresses()).hasSize(3).allMatch(address -> address.endsWith(pin));
        assertThat(second.address()).endsWith(pin);
        assertThat(rig.connect(second.address()).isServed()).isTrue();
        assertThat(file.getParent().toFile().list()).containsExactly("server-key.pem");
        assumeTrue(file.getFileSystem().supportedFileAttributeViews().contains("posix"));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void aDamagedFileIsNamedAndLeftAlone() throws Exception {
        keeping("tls").start().close();
        Path file = folder.resolve("data/server-key.pem");
        String good = Files.readString(file);

        for (String damaged : List.of("", good.substring(0, good.length() - 60), good.replaceFirst("MII", "AAA"))) {
            Files.writeString(file, damaged);
            assertThatThrownBy(keeping("tls")::start)
                    .isInstanceOf(UncheckedIOException.class)
                    .hasMessageContainingAll(file.toString(), "delete it");
            assertThat(Files.readString(file)).isEqualTo(damaged);
        }
    }

    @Test
    void aKeyThatCannotWorkFailsAtStartUp() throws Exception {
        X509Bundle own = authority();
        String chain = own.getCertificatePEM();

        assertThatThrownBy(certified("tls", chain, authority().getPrivateKeyPEM())::start)
                .hasMessageContainingAll("key.pem is not that of", "chain.pem");
        assertThatThrownBy(certified("tls", chain, own.getPrivateKeyPEM().replace("PRIVATE", "EC PRIVATE"))::start)
                .hasMessageContainingAll("key.pem", "openssl pkcs8");
        assertThatThrownBy(Rig.server("tls")
                        .transport(TransportOptions.builder()
                                .certificate(folder.resolve("none"), folder)
                                .build())::start)
                .hasMessageEndingWith("none does not exist");
        assertThatThrownBy(Rig.server("tls://127.0.0.1:0#sha256=" + "0".repeat(64))::start)
                .hasMessageContaining("another fingerprint");
    }

    @Test
    void aClientThatOffersOnlyTls12IsRefused() throws Exception {
        Address address = Address.parse(rig.start(Rig.server("tls")).address());
        SSLSocket old = (SSLSocket) SSLContext.getDefault()
                .getSocketFactory()
                .createSocket(rig.socketTo(address), address.host(), address.port(), true);
        old.setEnabledProtocols(new String[] {"TLSv1.2"});

        assertThatThrownBy(old::startHandshake).hasMessageContaining("protocol_version");
    }
}
