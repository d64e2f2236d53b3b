package dev.tickwire.bench.snake;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class StallsTest {
    @Test
    void lostPacketsStallThePictureOverTcpAndNotOverQuic() {
        assertThat(Stalls.over("tcp", 1, Duration.ofMinutes(1)).perMinute()).isGreaterThan(10);
        assertThat(Stalls.over("quic", 1, Duration.ofMinutes(1)).perMinute()).isZero();
    }
}
