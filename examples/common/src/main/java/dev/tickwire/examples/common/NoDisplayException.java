package dev.tickwire.examples.common;

/** No window can be opened here. */
public final class NoDisplayException extends RuntimeException {
    public NoDisplayException(String why) {
        super("There is no display: " + why);
    }

    /** Throws where the system is known to have no display, before anything is started for a window. */
    public static void check() {
        String system = System.getProperty("os.name", "");
        String displays =
                System.getenv().getOrDefault("DISPLAY", "") + System.getenv().getOrDefault("WAYLAND_DISPLAY", "");
        if (!system.startsWith("Windows") && !system.startsWith("Mac") && displays.isEmpty()) {
            throw new NoDisplayException("DISPLAY is not set");
        }
    }
}
