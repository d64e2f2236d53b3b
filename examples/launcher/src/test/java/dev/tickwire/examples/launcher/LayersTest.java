package dev.tickwire.examples.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds every module that the launcher can see to the order of the packages. */
class LayersTest {
    private static final String ROOT = "dev.tickwire.";

    /** A package imports only its own row and those above. One that is not listed belongs to its nearest parent. */
    private static final List<String> ROWS = List.of(
            "core.event",
            "core.message",
            "core.session",
            "net.wire",
            "net.transport",
            "net.room net.login",
            "net",
            "net.sync",
            "net.testkit",
            "lockstep.math lockstep.sim lockstep.replay",
            "lockstep",
            "ui",
            "ui.scene2d ui.swing",
            "server",
            "examples.common",
            "examples",
            "examples.launcher");

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/dev/tickwire/testing/"))
            .importPackages("dev.tickwire");

    @Test
    void everyPackageHasARow() {
        assertThat(CLASSES.stream().map(LayersTest::packageOf).distinct())
                .contains("core.event", "net", "lockstep.math", "ui", "examples.chat")
                .allSatisfy(
                        name -> assertThat(row(name)).as("the row of " + name).isNotNegative());
    }

    @Test
    void aPackageImportsOnlyThoseAboveIt() {
        assertNoImport((from, to) -> !within(to, "outside") && row(to) > row(from));
    }

    @Test
    void panelsImportOnlyEvents() {
        assertNoImport((from, to) -> within(from, "ui") && !within(to, "ui", "core.event", "outside"));
    }

    @Test
    void panelsKnowNoToolkit() {
        assertNoImport((from, to) -> List.of("ui", "examples.common.panels").contains(from)
                && within(to, "outside.com.badlogic", "outside.java.awt", "outside.javax.swing"));
    }

    @Test
    void examplesAndExtensionsUseOnlyThePublicApi() {
        assertNoImport((from, to) -> Stream.of("examples", "net.sync", "lockstep", "server")
                .anyMatch(user -> within(from, user) && !within(to, user) && (to + ".").contains(".internal.")));
    }

    @Test
    void noExampleKnowsAnotherGame() {
        assertNoImport((from, to) -> within(to, "examples")
                && !within(to, "examples.common")
                && !within(from, "examples." + to.split("\\.", -1)[1]));
    }

    private static void assertNoImport(BiPredicate<String, String> forbidden) {
        assertThat(CLASSES.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> forbidden.test(packageOf(use.getOriginClass()), packageOf(use.getTargetClass())))
                        .map(Dependency::getDescription))
                .isEmpty();
    }

    private static String packageOf(JavaClass type) {
        String name = type.getPackageName();
        return name.startsWith(ROOT) ? name.substring(ROOT.length()) : "outside." + name;
    }

    private static boolean within(String name, String... parents) {
        return Stream.of(parents).anyMatch(parent -> (name + ".").startsWith(parent + "."));
    }

    private static int row(String name) {
        record Listed(String name, int row) {}
        return IntStream.range(0, ROWS.size())
                .boxed()
                .flatMap(row -> Stream.of(ROWS.get(row).split(" ")).map(listed -> new Listed(listed, row)))
                .filter(listed -> within(name, listed.name))
                .max(Comparator.comparingInt(listed -> listed.name.length()))
                .map(Listed::row)
                .orElse(-1);
    }
}
