package dev.tickwire.net.transport.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.net.transport.TransportOptions;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OriginsTest {
    @ParameterizedTest
    @CsvSource({
        "https://game.example,              game.example:7777, true",
        "http://GAME.example:8080,          game.example,      true",
        "http://192.0.2.1:8080,             192.0.2.1:7777,    true",
        ",                                  game.example,      true",
        "https://www.game.example,          game.example,      false",
        "https://game.example.test,         game.example,      false",
        "https://game.example@other.test,   game.example,      false",
        "http://localhost,                  game.example,      false",
        "null,                              null,              false",
        "https://game.example,              '',                false"
    })
    void offLoopbackAPageMustBeFromTheHostItAsksFor(String origin, String host, boolean allowed) {
        assertThat(Origins.allow(origin, host, false, List.of())).isEqualTo(allowed);
        assertThat(Origins.allow(origin, host, false, List.of("*"))).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"game.example", "https://game.example/play", "https://*.example"})
    void aListedOriginThatNoBrowserWouldSendIsRefused(String origin) {
        assertThatThrownBy(TransportOptions.builder().allowOrigins(origin)::build)
                .hasMessageContaining(origin);
    }
}
