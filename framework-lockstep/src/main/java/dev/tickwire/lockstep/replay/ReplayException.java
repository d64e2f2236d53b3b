package dev.tickwire.lockstep.replay;

import java.io.IOException;

/** A replay is missing, damaged, not a replay at all, or of another game or version. The message says which. */
public final class ReplayException extends IOException {
    ReplayException(String message, Throwable cause) {
        super(message, cause);
    }
}
