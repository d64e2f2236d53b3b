package dev.tickwire.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
    @TempDir
    Path temp;

    @Test
    void everySnippetCompiles() throws IOException {
        List<String> faults = Snippets.faults(Page.all());

        assertThat(faults)
                .withFailMessage("%n%s%n%n%s", String.join("\n", faults), Snippets.HELP)
                .isEmpty();
    }

    @Test
    void everyRelativeLinkResolves() throws IOException {
        assertThat(Page.all()).flatMap(Links::faults).isEmpty();
    }

    @Test
    void aWrongSnippetIsNamedByPageAndLine() throws IOException {
        Page page = page("""
                <!-- java record Move(int by) {} -->

                ```java
                net.send(new Move(1));
                record Jump(Move move) {}
                net.sned(new Jump(new Move(2)));
                ```

                ```java
                import java.util.List;
                class Whole { NetManager notImported; }
                ```
                """);

        assertThat(Snippets.faults(List.of(page)))
                .satisfiesExactlyInAnyOrder(
                        fault -> assertThat(fault).contains("page.md:6: ", "sned"),
                        fault -> assertThat(fault).contains("page.md:11: ", "NetManager"));
    }

    @Test
    void aWrongLinkIsNamedByPageAndLine() throws IOException {
        Page page = page("""
                # Away, and back
                [good](page.md#away-and-back) [outside](https://example.org/gone)
                [bad](#away)
                ![bad](gone.png)
                """);

        assertThat(Links.faults(page))
                .satisfiesExactly(
                        fault -> assertThat(fault).contains("page.md:3: #away"),
                        fault -> assertThat(fault).contains("page.md:4: ", "gone.png"));
    }

    private Page page(String text) throws IOException {
        return Page.read(Files.writeString(temp.resolve("page.md"), text));
    }
}
