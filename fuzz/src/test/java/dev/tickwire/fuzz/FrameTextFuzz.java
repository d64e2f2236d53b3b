package dev.tickwire.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.tickwire.examples.snake.rules.FrameText;
import org.junit.jupiter.params.provider.ValueSource;

/** Snake's frame text is refused naming a column, or prints as text that reads the same. */
class FrameTextFuzz {
    @ValueSource(strings = {"1:30!_3:10(2,5)#12", "3:10 & 1:30! (5, 2) #12"})
    @FuzzTest
    void fuzz(String text) {
        String printed;
        try {
            printed = FrameText.print(FrameText.parse(String.valueOf(text)));
        } catch (IllegalArgumentException e) {
            assertThat(e).hasMessageContaining("at column");
            return;
        }
        assertThat(FrameText.parse(printed)).isEqualTo(FrameText.parse(text));
    }
}
