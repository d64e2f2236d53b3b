package dev.tickwire.net.transport.internal;

import dev.tickwire.net.transport.Address;
import dev.tickwire.net.transport.TransportOptions;
import java.io.IOException;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509ExtendedTrustManager;
import org.jspecify.annotations.Nullable;

/**
 * Judges the server of one connection: by the address's fingerprint if it has one, and otherwise by authorities and
 * host name. It remembers why it refused, since QUIC reports only that the handshake failed.
 */
final class Trust extends X509ExtendedTrustManager {
    /** What an engine must be set to, for the authorities' check to include the host name. */
    static final String HOST_NAME_RULES = "HTTPS";

    private final Address address;
    private final @Nullable X509ExtendedTrustManager authorities;
    private @Nullable String refusal;

    Trust(Address address, TransportOptions options) {
        this.address = address;
        this.authorities = address.fingerprint() == null ? authorities(options) : null;
    }

    static X509ExtendedTrustManager authorities(TransportOptions options) {
        try {
            KeyStore store = null;
            if (options.trustFile() != null) {
                store = KeyStore.getInstance(KeyStore.getDefaultType());
                store.load(null, null);
                for (X509Certificate authority : new Pem(options.trustFile()).certificates()) {
                    store.setCertificateEntry("authority" + store.size(), authority);
                }
            }
            TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            factory.init(store);
            return (X509ExtendedTrustManager) factory.getTrustManagers()[0];
        } catch (IOException | GeneralSecurityException e) {
            throw new IllegalArgumentException("Cannot load the trusted certificates: " + e.getMessage(), e);
        }
    }

    @Nullable
    String refusal() {
        return refusal;
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
            throws CertificateException {
        if (authorities == null) {
            String found = Credentials.fingerprintOf(chain[0]);
            if (!found.equals(address.fingerprint())) {
                throw refuse("The server's certificate has the fingerprint " + found + ", not the one in the address");
            }
            return;
        }
        try {
            authorities.checkServerTrusted(chain, authType, engine);
        } catch (CertificateException e) {
            throw refuse(
                    "The server's certificate is not trusted for %s (%s). If the server made its own, use the address that ends in #sha256="
                            .formatted(address.host(), Failures.describe(e)));
        }
    }

    private CertificateException refuse(String why) {
        refusal = why;
        return new CertificateException(why);
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType, Socket socket)
            throws CertificateException {
        throw unused();
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        throw unused();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
            throws CertificateException {
        throw unused();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType, Socket socket)
            throws CertificateException {
        throw unused();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        throw unused();
    }

    private static CertificateException unused() {
        return new CertificateException("Only a server behind an SSLEngine can be checked");
    }

    @Override
    public X509Certificate[] getAcceptedIssuers() {
        return new X509Certificate[0];
    }
}
