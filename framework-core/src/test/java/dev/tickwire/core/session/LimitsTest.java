package dev.tickwire.core.session;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.function.IntFunction;
import java.util.function.Supplier;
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

    @Test
    void eachSettingTakesItsRangeAndNoMore() {
        int mib = 1 << 20;
        Supplier<Limits.Builder> roomy = () -> Limits.builder().maxBufferedBytes(Long.MAX_VALUE);
        assertRange(1024, mib, bytes -> roomy.get().handshake(ofSeconds(1), bytes));
        assertRange(
                1024, 128 * mib, bytes -> roomy.get().maxQueuedBytes(512 * mib).maxMessageBytes(bytes));
        assertRange(3 * mib, 512 * mib, bytes -> roomy.get().maxQueuedBytes(bytes));
        assertRange(
                mib / 4, 512 * mib, bytes -> roomy.get().maxMessageBytes(1024).maxQueuedBytes(bytes));
        assertRange(1024, Integer.MAX_VALUE, bytes -> roomy.get().maxUndeliveredBytes(bytes));
        assertRange(4 * mib, Integer.MAX_VALUE, bytes -> roomy.get().maxBufferedBytes(bytes));
        assertRange(1, Integer.MAX_VALUE, count -> roomy.get().maxLatestKeys(count));
        assertRange(1, Integer.MAX_VALUE, count -> roomy.get().inboundRate(1, count));
        assertRange(1, Integer.MAX_VALUE, count -> roomy.get().maxConnections(count));
        assertRange(1, Integer.MAX_VALUE, count -> roomy.get().maxRooms(count));
        assertRange(1, 365, days -> roomy.get().resumeWindow(Duration.ofDays(days)));
    }

    private static void assertRange(int least, int most, IntFunction<Limits.Builder> setting) {
        setting.apply(least).build();
        setting.apply(most).build();
        for (int outside : new int[] {least - 1, most + 1}) {
            assertThatThrownBy(setting.apply(outside)::build).hasMessageContaining("; it must be ");
        }
    }
}
