package dev.tickwire.core.session;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class LimitsTest {
    @Test
    void settingsThatCannotWorkAreRefusedWithTheirValues() {
        assertThatThrownBy(() ->
                        Limits.builder().heartbeat(ofSeconds(5), ofSeconds(5)).build())
                .hasMessage("silence 5000 ms must exceed heartbeat 5000 ms");
        assertThatThrownBy(() -> Limits.builder().maxMessageBytes(2 << 20).build())
                .hasMessageContainingAll("maxQueuedBytes", "4194304", "at least 6291456");
        assertThatThrownBy(() -> Limits.builder().inboundRate(0, 1).build())
                .hasMessageContaining("messagesPerSecond is 0");
        assertThatThrownBy(() -> Limits.builder().resumeWindow(ofSeconds(-1)).build())
                .hasMessageContaining("resumeWindow");
    }
}
