package dev.tickwire.examples.snake.screen;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the seat key on disk, so that a new process can take over the seat of one that was killed. Each process has a
 * file of its own, named after its id, so a second window never takes the seat of one that is still playing.
 */
final class SeatMemory {
    private static final Logger LOG = LoggerFactory.getLogger(SeatMemory.class);
    private static final Duration LIFE = Duration.ofDays(1);
    private static final String OWN = ProcessHandle.current().pid() + "-";

    private final Path folder;
    private final String address;

    SeatMemory(Path folder, String address) {
        this.folder = folder;
        this.address = address;
    }

    void remember(String key) {
        try {
            Files.createDirectories(folder);
            // Only its owner can read a temporary file.
            Files.write(Files.createTempFile(folder, OWN, ".seat"), List.of(address, key));
        } catch (IOException e) {
            LOG.warn("Cannot keep the seat key, so there is no rejoining after a crash: {}", e.toString());
        }
    }

    /** The latest key for this server that no other running window holds. */
    Optional<String> recall() {
        return files().stream()
                .filter(SeatMemory::isOursOrOrphaned)
                .sorted(Comparator.comparingLong(File::lastModified).reversed())
                .flatMap(file -> keyIn(file).stream())
                .findFirst();
    }

    /** Also clears away the keys of matches that ended long ago. */
    void forget(String key) {
        long oldest = System.currentTimeMillis() - LIFE.toMillis();
        files().stream()
                .filter(file -> file.lastModified() < oldest || keyIn(file).equals(Optional.of(key)))
                .forEach(File::delete);
    }

    private List<File> files() {
        File[] found = folder.toFile().listFiles((parent, name) -> name.matches("\\d{1,18}-.*\\.seat"));
        return found == null ? List.of() : List.of(found);
    }

    private static boolean isOursOrOrphaned(File file) {
        String name = file.getName();
        return name.startsWith(OWN)
                || ProcessHandle.of(Long.parseLong(name.substring(0, name.indexOf('-'))))
                        .isEmpty();
    }

    private Optional<String> keyIn(File file) {
        try {
            List<String> lines = Files.readString(file.toPath())
                    .replace("\uFEFF", "")
                    .lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty())
                    .toList();
            return lines.size() == 2 && lines.get(0).equals(address) ? Optional.of(lines.get(1)) : Optional.empty();
        } catch (IOException e) {
            LOG.warn("Cannot read a seat key: {}", e.toString());
            return Optional.empty();
        }
    }
}
