package dev.tickwire.net.transport.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;

/** The certificates and key in a PEM file. Every failure names the file. */
final class Pem {
    private static final Pattern BLOCK = Pattern.compile("-----BEGIN ([A-Z0-9 ]+)-----([^-]*)-----END \\1-----");

    private final Path file;
    private final String text;

    Pem(Path file) throws IOException {
        this.file = file;
        try {
            this.text = Files.readString(file, StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw new IOException(
                    file + (e instanceof NoSuchFileException ? " does not exist" : " cannot be read: " + e), e);
        }
    }

    List<X509Certificate> certificates() throws IOException {
        List<X509Certificate> certificates = new ArrayList<>();
        try {
            CertificateFactory factory = CertificateFactory.getInstance("X.509");
            for (byte[] block : blocks("CERTIFICATE")) {
                certificates.add((X509Certificate) factory.generateCertificate(new ByteArrayInputStream(block)));
            }
        } catch (CertificateException | IllegalArgumentException e) {
            throw new IOException(file + " holds a damaged certificate", e);
        }
        if (certificates.isEmpty()) {
            throw new IOException(file + " holds no PEM certificate");
        }
        return certificates;
    }

    PrivateKey key(String algorithm) throws IOException {
        try {
            List<byte[]> keys = blocks("PRIVATE KEY");
            if (keys.isEmpty()) {
                throw new IOException(file + " holds no unencrypted PKCS #8 key"
                        + (text.contains(" PRIVATE KEY-----") && !text.contains("BEGIN PRIVATE")
                                ? "; convert it with: openssl pkcs8 -topk8 -nocrypt"
                                : ""));
            }
            return KeyFactory.getInstance(algorithm).generatePrivate(new PKCS8EncodedKeySpec(keys.get(0)));
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new IOException(
                    file + " holds a key that is damaged, or is not " + algorithm + " like its certificate", e);
        }
    }

    private List<byte[]> blocks(String label) {
        return BLOCK.matcher(text)
                .results()
                .filter(block -> block.group(1).equals(label))
                .map(block -> Base64.getMimeDecoder().decode(block.group(2)))
                .toList();
    }
}
