package dev.tickwire.examples.snake.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tickwire.lockstep.sim.Command;
import dev.tickwire.lockstep.sim.Frame;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FrameTextTest {
    @ParameterizedTest
    @ValueSource(strings = {"1:30!_3:10(2,5)#12", "1:30!&3:10(2，5)#12", "\uFEFF3:10 & 1:30! (5, 2) #12\r\n"})
    void readsWhatPeopleType(String text) {
        assertThat(FrameText.parse(text))
                .isEqualTo(new Frame<Order>(
                        12,
                        List.of(),
                        List.of(
                                new Command<>(1, new Order.Steer(30, true)),
                                new Command<>(2, new Order.Revive()),
                                new Command<>(3, new Order.Steer(10, false)),
                                new Command<>(5, new Order.Revive()))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1:30!_3:10(2,5)#12", "#12", "(0)#1", "99:359#3000", "4:0!(4)#7"})
    void printsWhatItRead(String text) {
        assertThat(FrameText.print(FrameText.parse(text))).isEqualTo(text);
    }

    @Test
    void aScriptReadsAsWindowsSavesItAndAMistakeNamesItsLine() {
        assertThat(FrameText.parseScript("\uFEFF\r\n1:30#1 \r\n\r\n#2"))
                .extracting(FrameText::print)
                .containsExactly("1:30#1", "#2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FrameText.parseScript("#1\r\n\r\n1;30#2\r\n"))
                .withMessage("Line 3: Expected ':' at column 2 of \"1;30#2\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    ""                      | a slot from 0 to 99 at column 1
                    1:360#2                 | a heading from 0 to 359 at column 3
                    1:-5#2                  | a heading from 0 to 359 at column 3
                    1;30#2                  | ':' at column 2
                    1:30_#2                 | a slot from 0 to 99 at column 6
                    1:30                    | '#' at column 5
                    (2,5#2                  | ')' at column 5
                    (100)#2                 | a slot from 0 to 99 at column 2
                    "#0"                    | a frame number from 1 to 2147483647 at column 2
                    "#18446744073709551617" | a frame number from 1 to 2147483647 at column 2
                    1:30#2x                 | nothing after the frame number at column 7
                    """)
    void namesTheColumnAndWhatBelongsThere(String text, String expected) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FrameText.parse(text))
                .withMessage("Expected %s of \"%s\"", expected, text);
    }
}
