package dev.tickwire.examples.snake.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeatMemoryTest {
    @Test
    void aFileThatAWindowsEditorSavedStillGivesItsKey(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve(ProcessHandle.current().pid() + "-1.seat"), "\uFEFFtcp://host:7 \r\n1-key \r\n\r\n");

        assertThat(new SeatMemory(folder, "tcp://host:7").recall()).contains("1-key");
    }
}
