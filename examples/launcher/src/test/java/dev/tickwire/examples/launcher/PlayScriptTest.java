package dev.tickwire.examples.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real script in a small checkout, with stand-ins for Maven and Java that say how they were called. */
@DisabledOnOs(OS.WINDOWS)
class PlayScriptTest {
    private static final String MAVEN = """
            #!/bin/sh
            [ -e broken ] && echo '[ERROR] It does not compile' && exit 1
            while [ "$1" != -pl ]; do shift; done
            mkdir -p "$2/target/classes" framework-core/target/classes
            printf %s "$(pwd -P)/framework-core/target/classes" >"$2/target/runtime.classpath"
            """;

    @TempDir
    Path temp;

    private Path root;

    @BeforeEach
    void makeCheckout() throws IOException {
        root = temp.resolve("my games [1]");
        for (String file : List.of(
                "pom.xml", "examples/pom.xml", "framework-core/src/main/A.java", "benchmarks/src/main/B.java")) {
            write(root.resolve(file), "");
        }
        write(root.resolve("play"), Files.readString(Path.of("../../play")));
        write(temp.resolve("jdk home/bin/mvn"), MAVEN);
        write(temp.resolve("jdk home/bin/java"), "#!/bin/sh\nprintf '%s\\n' \"$@\"\nexit 7\n");
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text).toFile().setExecutable(true);
    }

    private void edit(String file) throws IOException {
        Files.setLastModifiedTime(
                root.resolve(file), FileTime.from(Instant.now().plusSeconds(60)));
    }

    private Run play(String... args) throws Exception {
        List<String> command =
                new ArrayList<>(List.of("sh", root.resolve("play").toString()));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command).directory(temp.toFile());
        builder.environment().put("JAVA_HOME", temp.resolve("jdk home").toString());
        builder.environment().put("JAVA_OPTS", "-Xmx1g -Da=b");
        builder.environment().merge("PATH", temp.resolve("jdk home/bin") + ":", (path, first) -> first + path);
        Process process = builder.start();
        String out = String.join("\n", process.inputReader().lines().toList());
        String err = String.join("\n", process.errorReader().lines().toList());
        return new Run(process.waitFor(), out, err);
    }

    @Test
    void argumentsOptionsAndTheStatusPassThrough() throws Exception {
        Run run = play("snake", "replay", "my match *.twr");

        assertThat(run.status()).isEqualTo(7);
        assertThat(run.out().lines())
                .containsSequence("-Xmx1g", "-Da=b")
                .endsWith(Main.class.getName(), "snake", "replay", "my match *.twr");
        assertThat(play("bench", "--quick").out().lines()).endsWith("dev.tickwire.bench.Main", "--quick");
    }

    @Test
    void itBuildsOnlyWhenAModuleThatItUsesHasChanged() throws Exception {
        assertThat(play("chat").err()).contains("building");
        edit("benchmarks/src/main/B.java");
        assertThat(play("chat").err()).isEmpty();
        edit("framework-core/src/main/A.java");
        assertThat(play("chat").err()).contains("building");
    }

    @Test
    void itBuildsAgainAfterACleanOrAMove() throws Exception {
        play("chat");
        Files.delete(root.resolve("framework-core/target/classes"));
        assertThat(play("chat").err()).contains("building");
        root = Files.move(root, temp.resolve("moved"));
        assertThat(play("chat").err()).contains("building");
    }

    @Test
    void aFailedBuildShowsItsErrorAndRunsNothing() throws Exception {
        write(root.resolve("broken"), "");
        Run run = play("chat");

        assertThat(run.status()).isOne();
        assertThat(run.err()).contains("It does not compile");
        assertThat(run.out()).isEmpty();
    }
}
