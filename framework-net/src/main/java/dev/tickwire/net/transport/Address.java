package dev.tickwire.net.transport;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where a server listens, as in {@code tls://example.org:7777#sha256=…}.
 *
 * @param host a name or an IP address, without brackets
 * @param path empty, or a WebSocket's path and query
 * @param fingerprint the SHA-256 of the certificate to expect, in lower-case hex
 */
public record Address(
        String scheme,
        String host,
        int port,
        String path,
        @Nullable String fingerprint) {
    private static final Set<String> BUILT_IN = Set.of("tcp", "tls", "ws", "wss", "quic");
    private static final Set<String> ENCRYPTED = Set.of("tls", "wss", "quic");
    private static final Pattern PIN = Pattern.compile("sha256=\\p{XDigit}{64}");

    /** Throws {@link IllegalArgumentException}, naming what is wrong. */
    public static Address parse(String text) {
        URI uri;
        try {
            uri = new URI(text.strip()).parseServerAuthority();
        } catch (URISyntaxException e) {
            throw invalid(text, e.getReason().toLowerCase(Locale.ROOT));
        }
        if (uri.getScheme() == null || uri.getHost() == null || uri.getUserInfo() != null) {
            throw invalid(text, "it needs a scheme and a host");
        }
        String scheme = uri.getScheme().toLowerCase(Locale.ROOT);
        int port = uri.getPort() >= 0 ? uri.getPort() : scheme.equals("ws") ? 80 : scheme.equals("wss") ? 443 : -1;
        if (port < 0 || port > 65_535) {
            throw invalid(text, "it needs a port from 0 to 65535");
        }
        String pin = uri.getRawFragment();
        if (pin != null && !PIN.matcher(pin).matches()) {
            throw invalid(text, "a fingerprint is #sha256= and 64 hex digits");
        }
        if (pin != null && !ENCRYPTED.contains(scheme)) {
            throw invalid(text, scheme + " is not encrypted, so it has no fingerprint");
        }
        return new Address(
                scheme,
                uri.getHost().replaceAll("[\\[\\]]", ""),
                port,
                uri.getRawPath() + (uri.getRawQuery() == null ? "" : "?" + uri.getRawQuery()),
                pin == null ? null : pin.substring(pin.indexOf('=') + 1).toLowerCase(Locale.ROOT));
    }

    private static IllegalArgumentException invalid(String text, String why) {
        return new IllegalArgumentException(
                "\"%s\" is not an address like tcp://localhost:7777: %s".formatted(text, why));
    }

    /** False for the scheme of a user's wire format, which runs over plain TCP. */
    public boolean isBuiltIn() {
        return BUILT_IN.contains(scheme);
    }

    public boolean isEncrypted() {
        return ENCRYPTED.contains(scheme);
    }

    public Address withHost(String newHost) {
        return parse(new Address(scheme, newHost, port, path, fingerprint).toString());
    }

    public Address withPort(int newPort) {
        return new Address(scheme, host, newPort, path, fingerprint);
    }

    public Address withFingerprint(@Nullable String newFingerprint) {
        return new Address(scheme, host, port, path, newFingerprint);
    }

    @Override
    public String toString() {
        return scheme + "://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port + path
                + (fingerprint == null ? "" : "#sha256=" + fingerprint);
    }
}
