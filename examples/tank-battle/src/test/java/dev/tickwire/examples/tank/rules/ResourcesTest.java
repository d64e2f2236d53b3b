package dev.tickwire.examples.tank.rules;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import java.io.ByteArrayInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
                .hasMessage("Cannot read tank.json: hp is missing, or is not above 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"topspeed\": 18", "\"topSpeed\": 1,5}", "\"topSpeed\": fast", "\"hp\": 1.5", "\"hp\": x"})
    void aMistakeNamesTheFileAndTheLine(String line) {
        assertThatThrownBy(() -> read(("{\n" + line + "\n}").getBytes(UTF_8)))
                .hasMessageContainingAll("tank.json", "line 2");
    }
}
