package dev.tickwire.net.transport.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.cert.X509Certificate;
import java.util.HexFormat;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;

/** What a server proves itself with. Its own certificate comes first in the chain. */
record Credentials(PrivateKey key, List<X509Certificate> chain) {
    static Credentials read(Path chainFile, Path keyFile) throws IOException {
        List<X509Certificate> chain = new Pem(chainFile).certificates();
        PublicKey certified = chain.get(0).getPublicKey();
        PrivateKey key = new Pem(keyFile).key(certified.getAlgorithm());
        // Otherwise the server would start, and every handshake would fail.
        if (!arePair(key, certified)) {
            throw new IOException("The key in " + keyFile + " is not that of the first certificate in " + chainFile);
        }
        return new Credentials(key, chain);
    }

    private static boolean arePair(PrivateKey key, PublicKey certified) throws IOException {
        try {
            Signature signature = Signature.getInstance(
                    switch (key.getAlgorithm()) {
                        case "EC" -> "SHA256withECDSA";
                        case "RSA" -> "SHA256withRSA";
                        default -> key.getAlgorithm();
                    });
            signature.initSign(key);
            byte[] signed = signature.sign();
            signature.initVerify(certified);
            return signature.verify(signed);
        } catch (SignatureException e) {
            return false;
        } catch (GeneralSecurityException e) {
            throw new IOException("This " + key.getAlgorithm() + " key cannot be used: " + e.getMessage(), e);
        }
    }

    /** The store never leaves memory. Netty's would be PKCS #12, which stretches the empty password 20,000 times. */
    KeyManagerFactory keyManagers() {
        try {
            char[] noPassword = {};
            KeyStore store = KeyStore.getInstance("JKS");
            store.load(null, null);
            store.setKeyEntry("server", key, noPassword, chain.toArray(X509Certificate[]::new));
            KeyManagerFactory managers = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
            managers.init(store, noPassword);
            return managers;
        } catch (GeneralSecurityException | IOException e) {
            throw new IllegalStateException("Cannot set up TLS: " + Failures.describe(e), e);
        }
    }

    String fingerprint() {
        return fingerprintOf(chain.get(0));
    }

    static String fingerprintOf(X509Certificate certificate) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(certificate.getEncoded()));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public String toString() {
        return "Credentials " + fingerprint();
    }
}
