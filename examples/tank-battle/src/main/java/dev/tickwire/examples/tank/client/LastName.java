package dev.tickwire.examples.tank.client;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The name that last logged in, kept in a file. */
final class LastName {
    private static final Logger LOG = LoggerFactory.getLogger(LastName.class);

    private final Path file;

    LastName(Path file) {
        this.file = file;
    }

    String recall() {
        try {
            return Files.exists(file)
                    ? Files.readString(file).replace("\uFEFF", "").strip()
                    : "";
        } catch (IOException e) {
            LOG.warn("Cannot read the last name from {}: {}", file, e.toString());
            return "";
        }
    }

    void remember(String name) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.writeString(file, name);
        } catch (IOException e) {
            LOG.warn("Cannot keep the name in {}: {}", file, e.toString());
        }
    }
}
