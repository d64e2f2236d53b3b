package dev.tickwire.server.jdbc;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** The entries of an {@link Outbox} on disk, one file each. Their names are unique, and sort oldest first. */
final class OutboxFiles {
    private static final String ENTRY = ".json";

    private final Path folder;
    private final AtomicLong lastStamp = new AtomicLong();

    OutboxFiles(Path folder) {
        this.folder = folder;
    }

    List<Path> list() throws IOException {
        Files.createDirectories(folder);
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> idOf(file).endsWith(ENTRY)).sorted().toList();
        }
    }

    /** When this returns, the whole entry is on the disk. After a crash before that, none of it counts. */
    Path add(String body) throws IOException {
        long stamp = lastStamp.updateAndGet(last -> Math.max(last + 1, System.currentTimeMillis()));
        String name = stamp + "-" + UUID.randomUUID();
        Path draft = folder.resolve(name + ".draft");
        Files.writeString(draft, body, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
        Path entry = Files.move(draft, folder.resolve(name + ENTRY), StandardCopyOption.ATOMIC_MOVE);
        sync();
        return entry;
    }

    /** Makes the folder's list of files survive a crash. */
    void sync() throws IOException {
        // Windows cannot open a folder, and has no need to.
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (FileChannel directory = FileChannel.open(folder)) {
                directory.force(true);
            }
        }
    }

    static String idOf(Path entry) {
        return entry.getFileName().toString();
    }
}
