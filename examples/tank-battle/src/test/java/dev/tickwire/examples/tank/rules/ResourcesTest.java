package dev.tickwire.examples.tank.rules;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResourcesTest {
    private static final String STANDARD = new Gson().toJson(TankSpec.standard());

    private static TankSpec read(byte[] file) {
        return Resources.read("tank.json", new ByteArrayInputStream(file), TankSpec.class);
    }

    @Test
    void aFileFromNotepadReadsTheSameOrNamesItsEncoding() {
        assertThat(read(("\uFEFF" + STANDARD.replace(",", ",\r\n")).getBytes(UTF_8)))
                .isEqualTo(TankSpec.standard());
        assertThatThrownBy(() -> read("{}".getBytes(UTF_16))).hasMessage("Cannot read tank.json: save it as UTF-8");
    }

    @Test
    void aMissingNumberIsNamed() {
        assertThatThrownBy(() -> read(STANDARD.replaceFirst("\"hp\":\\d+,", "").getBytes(UTF_8)))
                .hasMessageStartingWith("Cannot read tank.json: hp is missing at line 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"topspeed\": 18",
                "\"topSpeed\": 1,5}",
                "\"topSpeed\": fast",
                "\"hp\": 1.5",
                "\"hp\": x",
                "\"hp\": 1,}"
            })
    void aMistakeNamesTheFileAndTheLine(String line) {
        assertThatThrownBy(() -> read(("{\n" + line + "\n}").getBytes(UTF_8)))
                .hasMessageContainingAll("tank.json", "line 2")
                .hasMessageNotContaining("\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        highlands     | "name": "highlands",  |                    | name is missing at line
        highlands     | "highlands"           | null               | expected a text at line 2
        highlands     | "highlands"           | "lowlands"         | its name must be highlands
        highlands     | "size": 320           | "size": -1         | size must not be negative
        highlands     | "size": 320           | "size": NaN        | expected a number at line 3
        highlands     | "size": 320           | "size":1,"size":2  | repeated key at line 3
        highlands     | "z": -135,            |                    | z is missing at line 6
        highlands     | "radius": 52          | "radius": 0        | radius must be above 0 at line 5
        highlands     | "ROCK"                | "rock"             | one of [ROCK, TREE, TOWER] at line
        highlands     | "z": 118              | "z": 158           | birth point 1 of camp 2 is outside
        classic-print | "y": 3.8,             |                    | birth point 1 of camp 1 needs y
        classic-print | "heading": 21.9}      | "heading": 21.9},  | expected an object in { } at line 11
        """)
    void aMistakeInAMapNamesItsPlace(String name, String right, String wrong, String message) throws IOException {
        try (InputStream file = Resources.open("maps/" + name + ".json")) {
            String text = new String(file.readAllBytes(), UTF_8).replace(right, wrong == null ? "" : wrong);
            assertThatThrownBy(() -> TankMap.read(name, new ByteArrayInputStream(text.getBytes(UTF_8))))
                    .hasMessageContainingAll(name + ".json", message);
        }
    }
}
