package dev.tickwire.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.testing.JavaProcess;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the manual's whole programs as a user would, outside the checkout. */
class UserProjectTest {
    private static final String VERSION = System.getProperty("tickwire.version");
    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>org.example</groupId>
              <artifactId>hello</artifactId>
              <version>1</version>
              <properties><maven.compiler.release>17</maven.compiler.release></properties>
              <dependencies>
                <dependency>
                  <groupId>dev.tickwire</groupId>
                  <artifactId>framework-net</artifactId>
                  <version>%s</version>
                </dependency>
              </dependencies>
            </project>
            """;

    @TempDir
    Path project;

    private final List<Path> links = new ArrayList<>();

    /** JUnit would remove them too, but with a warning for each. */
    @AfterEach
    void removeLinks() throws IOException {
        for (Path link : links) {
            Files.delete(link);
        }
    }

    @Test
    void theTutorialPlaysToItsResult() throws Exception {
        Page tutorial = Page.named("docs/getting-started.md");
        Files.writeString(project.resolve("Siege.java"), tutorial.block("java"));

        String out = java(System.getProperty("java.class.path"), "Siege.java");

        assertThat(out.lines()).containsAll(tutorial.block("text").lines().toList());
        assertThat(tutorial.block("java").lines()).hasSizeLessThan(150);
        assertThat(tutorial.block("xml")).contains(VERSION);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Symbolic links need a privilege there")
    void aProjectOnNetAloneBuildsAndGetsNoGraphicsDatabaseOrLogger() throws Exception {
        Path repository = repositoryWithCoreAndNet();
        Files.writeString(project.resolve("pom.xml"), POM.formatted(VERSION));
        Path sources = Files.createDirectories(project.resolve("src/main/java"));
        Files.writeString(sources.resolve("Hello.java"), Page.named("README.md").block("java"));

        run(
                Path.of(System.getProperty("maven.home"), "bin", "mvn").toString(),
                "--batch-mode",
                "--offline",
                "-Dmaven.repo.local=" + repository,
                "-Dmdep.outputFile=classpath",
                plugin("maven-compiler-plugin") + ":compile",
                plugin("maven-dependency-plugin") + ":build-classpath");

        String classpath = Files.readString(project.resolve("classpath"));
        assertThat(classpath.split(File.pathSeparator))
                .extracting(jar -> repository.relativize(Path.of(jar)).toString())
                .allSatisfy(jar -> assertThat(jar)
                        .matches("(dev/tickwire|io/netty|com/google|org/jspecify|org/slf4j/slf4j-api)/.*")
                        .doesNotContain("quic", "pkitesting"));
        assertThat(java("target/classes" + File.pathSeparator + classpath, "Hello"))
                .contains("Hello, world");
    }

    /** All that Maven has downloaded, by links, and of Tickwire only what the project should need. */
    private Path repositoryWithCoreAndNet() throws IOException {
        Path repository = Files.createDirectory(project.toRealPath().resolve("repository"));
        try (Stream<Path> groups = Files.list(Path.of(System.getProperty("maven.repository")))) {
            for (Path group : groups.filter(group -> !group.endsWith("dev")).toList()) {
                links.add(Files.createSymbolicLink(repository.resolve(group.getFileName()), group.toAbsolutePath()));
            }
        }
        Files.copy(Page.CHECKOUT.resolve("pom.xml"), artifact(repository, "tickwire-parent", ".pom"));
        for (String module : List.of("framework-core", "framework-net")) {
            Path folder = Page.CHECKOUT.resolve(module);
            Files.copy(folder.resolve("pom.xml"), artifact(repository, module, ".pom"));
            String jar = artifact(repository, module, ".jar").toString();
            String classes = folder.resolve("target/classes").toString();
            ToolProvider packer = ToolProvider.findFirst("jar").orElseThrow();
            assertThat(packer.run(System.out, System.err, "c0f", jar, "-C", classes, "."))
                    .isZero();
        }
        return repository;
    }

    private static Path artifact(Path repository, String name, String extension) throws IOException {
        Path folder = repository.resolve("dev/tickwire").resolve(name).resolve(VERSION);
        return Files.createDirectories(folder).resolve(name + "-" + VERSION + extension);
    }

    /** The plugin at the version that this build uses, and so has downloaded. */
    private static String plugin(String name) throws IOException {
        String pom = Files.readString(Page.CHECKOUT.resolve("pom.xml"));
        String version = pom.replaceFirst("(?s).*?" + name + "</artifactId>\\s*<version>(.*?)<.*", "$1");
        return "org.apache.maven.plugins:" + name + ":" + version;
    }

    private String java(String classpath, String main) throws Exception {
        try (JavaProcess program = JavaProcess.java(project, "-cp", classpath, main)) {
            return program.awaitSuccess();
        }
    }

    private void run(String... command) throws Exception {
        Path out = project.resolve("out.txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(project.toFile())
                .redirectErrorStream(true)
                .redirectOutput(out.toFile());
        builder.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1");
        Process process = builder.start();
        try {
            boolean succeeded = process.waitFor(2, TimeUnit.MINUTES) && process.exitValue() == 0;
            assertThat(succeeded).as(Files.readString(out)).isTrue();
        } finally {
            process.destroyForcibly();
        }
    }
}
