package dev.tickwire.net.transport.internal;

import dev.tickwire.net.transport.TransportOptions;
import io.netty.pkitesting.CertificateBuilder;
import io.netty.pkitesting.X509Bundle;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Finds a server's credentials: the given ones, or those it generated before, or new ones. */
final class CertificateStore {
    /** The key and the certificate share a file, so that no crash can leave one without the other. */
    private static final String FILE_NAME = "server-key.pem";

    private CertificateStore() {}

    static Credentials open(TransportOptions options) throws IOException {
        if (options.certificateFile() != null && options.keyFile() != null) {
            return Credentials.read(options.certificateFile(), options.keyFile());
        }
        if (options.dataFolder() == null) {
            requireGenerator();
            return ForThisProcess.CREDENTIALS;
        }
        Path file = options.dataFolder().resolve(FILE_NAME);
        if (!Files.exists(file)) {
            requireGenerator();
            try {
                create(Files.createDirectories(options.dataFolder()), file);
            } catch (IOException e) {
                throw new IOException("The certificate cannot be kept in " + options.dataFolder() + ": " + e, e);
            }
        }
        try {
            return Credentials.read(file, file);
        } catch (IOException e) {
            throw new IOException(
                    e.getMessage()
                            + ". Restore the file, or delete it to get a new certificate, whose fingerprint clients will need",
                    e);
        }
    }

    private static void requireGenerator() {
        MissingArtifact.requireClass(
                "io.netty.pkitesting.CertificateBuilder",
                "A server that is given no certificate",
                "io.netty:netty-pkitesting");
    }

    private static void create(Path folder, Path file) throws IOException {
        // A temporary file is readable by its owner only, and stays so when it is renamed.
        Path draft = Files.createTempFile(folder, FILE_NAME, ".tmp");
        try {
            X509Bundle bundle = generate();
            Files.writeString(draft, bundle.getCertificatePEM() + bundle.getPrivateKeyPEM(), StandardOpenOption.SYNC);
            Files.move(draft, file);
        } catch (FileAlreadyExistsException e) {
            // Another server on this folder was quicker, and we use its certificate.
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static X509Bundle generate() {
        Instant now = Instant.now();
        try {
            return new CertificateBuilder()
                    .ecp256()
                    .subject("CN=Tickwire server")
                    .addSanDnsName("localhost")
                    .addSanIpAddress("127.0.0.1")
                    .notBefore(now.minus(Duration.ofDays(1)))
                    .notAfter(now.plus(Duration.ofDays(20 * 365)))
                    .setIsCertificateAuthority(true)
                    .buildSelfSigned();
        } catch (Exception e) {
            throw new IllegalStateException("Cannot generate a certificate: " + Failures.describe(e), e);
        }
    }

    /** Generated when first asked for. */
    private static final class ForThisProcess {
        private static final X509Bundle BUNDLE = generate();
        static final Credentials CREDENTIALS =
                new Credentials(BUNDLE.getKeyPair().getPrivate(), List.of(BUNDLE.getCertificate()));
    }
}
