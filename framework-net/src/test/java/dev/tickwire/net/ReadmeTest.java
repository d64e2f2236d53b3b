package dev.tickwire.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.testing.JavaProcess;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadmeTest {
    @Test
    void theFirstProgramIsShortPrintsItsReplyAndExits(@TempDir Path folder) throws Exception {
        Matcher block = Pattern.compile("(?s)```java\\R(.*?)```").matcher(Files.readString(Path.of("../README.md")));
        assertThat(block.find()).isTrue();
        Path source = Files.writeString(folder.resolve("Hello.java"), block.group(1));

        try (JavaProcess program = JavaProcess.java(folder, source.toString())) {
            assertThat(program.awaitSuccess().lines()).containsExactly("Hello, world");
        }
        assertThat(block.group(1).lines().filter(line -> !line.startsWith("import ")))
                .hasSizeLessThanOrEqualTo(25);
    }
}
