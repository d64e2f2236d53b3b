package dev.tickwire.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.tickwire.net.transport.Address;
import org.junit.jupiter.params.provider.ValueSource;

/** An address is refused with our own message, or reads the same when printed. */
class AddressFuzz {
    @ValueSource(
            strings = {
                "wss://[::1]:7/a?b=c",
                "tcp://localhost:7777",
                "quic://a.b:1#sha256=0123456789abcdef0123456789ABCDEF0123456789abcdef0123456789abcdef"
            })
    @FuzzTest
    void fuzz(String text) {
        Address address;
        try {
            address = Address.parse(String.valueOf(text));
        } catch (IllegalArgumentException e) {
            assertThat(e).hasMessageContaining("is not an address");
            return;
        }
        assertThat(Address.parse(address.toString())).isEqualTo(address);
    }
}
