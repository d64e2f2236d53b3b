package dev.tickwire.net.transport.internal;

import org.jspecify.annotations.Nullable;

/** An optional dependency is needed and is not on the class path. */
final class MissingArtifact extends IllegalStateException {
    MissingArtifact(String purpose, String artifact, @Nullable Throwable cause) {
        super(purpose + " needs the optional dependency " + artifact, cause);
    }

    static void requireClass(String name, String purpose, String artifact) {
        try {
            Class.forName(name, false, MissingArtifact.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new MissingArtifact(purpose, artifact, e);
        }
    }
}
