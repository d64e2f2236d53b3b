package dev.tickwire.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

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

        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process program = new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), source.toString())
                .redirectError(folder.resolve("errors").toFile())
                .start();
        try {
            int status = program.waitFor();

            assertThat(status).as(Files.readString(folder.resolve("errors"))).isZero();
            assertThat(new String(program.getInputStream().readAllBytes(), UTF_8).lines())
                    .containsExactly("Hello, world");
            assertThat(block.group(1).lines().filter(line -> !line.startsWith("import ")))
                    .hasSizeLessThanOrEqualTo(25);
        } finally {
            program.destroyForcibly();
        }
    }
}
