package dev.tickwire.examples.common;

/** Checks the value of a flag, so that every command refuses in the same words. */
public final class Flags {
    private Flags() {}

    public static void requireBetween(String flag, long value, long least, long most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(flag + " is " + value + "; it must be from " + least + " to " + most);
        }
    }

    public static void requireAtLeast(String flag, long value, long least) {
        if (value < least) {
            throw new IllegalArgumentException(flag + " is " + value + "; it must be at least " + least);
        }
    }
}
