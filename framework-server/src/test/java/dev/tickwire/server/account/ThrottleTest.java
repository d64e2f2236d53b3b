package dev.tickwire.server.account;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThrottleTest {
    private long now;
    private final Throttle throttle = new Throttle(() -> now, null);

    /** The number of the attempt stands in for #. */
    @ParameterizedTest
    @CsvSource({"ada, 192.0.2.1, 5, 30", "ada, 192.0.2.#, 30, 10", "name#, 192.0.2.1, 100, 1", "ada, 2001:db8::#, 5, 30"
    })
    void failuresPassUpToTheirCountAndThenOneInAPeriod(String names, String hosts, int free, int seconds) {
        for (int i = 0; i < free; i++) {
            String name = names.replace("#", "" + i);
            InetAddress host = ip(hosts.replace("#", "" + i));
            assertThat(throttle.checkLogin(name, host)).isNull();
            throttle.loginFailed(name, host);
        }
        String name = names.replace("#", "200");
        InetAddress host = ip(hosts.replace("#", "200"));
        now += Duration.ofSeconds(seconds).toNanos() - 1;
        assertThat(throttle.checkLogin(name, host)).isNotNull();
        assertThat(throttle.checkLogin("bob", ip("2001:db8:0:1::1"))).isNull();
        now++;
        assertThat(throttle.checkLogin(name, host)).isNull();
    }

    @ParameterizedTest
    @CsvSource({"127.0.0.1, 500", "0:0:0:0:0:0:0:1, 500", "192.0.2.1, 100", "2001:db8::#, 100", "fe80::#, 100"})
    void registrationsAreCountedByHostExceptOnLoopback(String hosts, int passing) {
        assertThat(IntStream.range(0, 500).filter(i -> throttle.register(ip(hosts.replace("#", "" + i))) == null))
                .hasSize(passing);
    }

    @Test
    void pastItsMemoryItForgetsTheOldestCount() {
        IntStream.range(0, 100).forEach(i -> throttle.register(ip("192.0.2.1")));
        for (int i = 1; i < Throttle.MAX_REMEMBERED; i++) {
            throttle.register(ip("10." + (i >> 16) + "." + (i >> 8 & 255) + "." + (i & 255)));
        }
        assertThat(throttle.register(ip("192.0.2.1"))).isNotNull();
        throttle.register(ip("192.0.2.2"));
        assertThat(throttle.register(ip("192.0.2.1"))).isNull();
    }

    @Test
    void oneHostTakesAtMostItsShareOfTheQueueForHashing() {
        assertThat(IntStream.range(0, 300).filter(i -> throttle.beginHash(ip("192.0.2.1"))))
                .hasSize(256);
        assertThat(throttle.beginHash(ip("192.0.2.2"))).isTrue();
        assertThat(IntStream.range(0, 300).filter(i -> throttle.beginHash(ip("127.0.0.1"))))
                .hasSize(300);

        throttle.endHash(ip("192.0.2.1"));
        assertThat(throttle.beginHash(ip("192.0.2.1"))).isTrue();
        assertThat(throttle.beginHash(ip("192.0.2.1"))).isFalse();
    }

    private static InetAddress ip(String literal) {
        return NetUtil.createInetAddressFromIpAddressString(literal);
    }
}
