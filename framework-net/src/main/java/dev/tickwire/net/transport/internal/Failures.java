package dev.tickwire.net.transport.internal;

/** Words for what went wrong on a socket. */
final class Failures {
    private Failures() {}

    /** The innermost message, which Netty wraps in ones of its own. */
    static String describe(Throwable error) {
        Throwable root = error;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        String message = root.getMessage();
        return message == null
                ? root.getClass().getSimpleName()
                : message.replaceFirst("^\\w+\\(\\.\\.\\) failed.*?: ", "");
    }
}
