package dev.tickwire.net.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Locale;

/** Seat keys, tickets and room codes. */
final class Secrets {
    /** Without 0, 1, I and O, which are misread. */
    private static final String CODE_LETTERS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    static String seatKey(int roomId) {
        return roomId + "-" + token();
    }

    static String token() {
        byte[] secret = new byte[16];
        RANDOM.nextBytes(secret);
        return HexFormat.of().formatHex(secret);
    }

    static String roomOfSeatKey(String key) {
        return key.substring(0, Math.max(0, key.indexOf('-')));
    }

    static boolean same(String secret, String guess) {
        return MessageDigest.isEqual(secret.getBytes(UTF_8), guess.getBytes(UTF_8));
    }

    static String roomCode() {
        StringBuilder code = new StringBuilder();
        RANDOM.ints(8, 0, CODE_LETTERS.length()).forEach(letter -> code.append(CODE_LETTERS.charAt(letter)));
        return code.toString();
    }

    static String tidyCode(String typed) {
        return typed.replaceAll("[\\s-]", "").toUpperCase(Locale.ROOT);
    }
}
