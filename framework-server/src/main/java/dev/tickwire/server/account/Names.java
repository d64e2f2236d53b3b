package dev.tickwire.server.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickwire.core.message.Refusal;
import dev.tickwire.net.login.LoginRefusal;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a player may be called, and when two names are the same. It is decided here, so every database agrees. */
final class Names {
    static final Refusal INVALID = Refusal.of(
            LoginRefusal.INVALID_NAME, "A name has 1 to " + Names.MAX_CHARACTERS + " visible characters, on one line");

    private static final int MAX_CHARACTERS = 32;
    private static final int MAX_KEY_BYTES = 255;
    /** Controls and the like, but for the two joiners that Persian and Indic spelling needs. */
    private static final Pattern FORBIDDEN = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}&&[^\\u200C\\u200D]]");
    /** Joiners, variation selectors and fillers: they show as nothing, so they cannot tell two names apart. */
    private static final Pattern INVISIBLE = Pattern.compile(
            "[\\u200C\\u200D\\u034F\\u115F\\u1160\\u17B4\\u17B5\\u180B-\\u180D\\uFE00-\\uFE0F\\x{E0100}-\\x{E01EF}]");

    private Names() {}

    /** The name as it is shown, or null if it is not allowed. */
    static @Nullable String tidy(@Nullable String typed) {
        if (typed == null || typed.length() > MAX_KEY_BYTES) {
            return null;
        }
        String name = Normalizer.normalize(typed.strip(), Normalizer.Form.NFC);
        int keyBytes = key(name).getBytes(UTF_8).length;
        boolean fits = name.codePointCount(0, name.length()) <= MAX_CHARACTERS && keyBytes <= MAX_KEY_BYTES;
        return fits && keyBytes > 0 && !FORBIDDEN.matcher(name).find() ? name : null;
    }

    /** Equal for names that differ only in case, width, composition, spacing or invisible marks. */
    static String key(String name) {
        String visible = INVISIBLE
                .matcher(Normalizer.normalize(name, Normalizer.Form.NFKD))
                .replaceAll("");
        // Both ways, so that ẞ, ß and SS meet.
        String folded = visible.toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT);
        return Normalizer.normalize(folded, Normalizer.Form.NFKC).strip().replaceAll(" +", " ");
    }
}
