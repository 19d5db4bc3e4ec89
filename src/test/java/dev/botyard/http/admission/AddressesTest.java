package dev.botyard.http.admission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.botyard.platform.Network;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressesTest {
    private final Addresses direct = new Addresses(List.of());
    private final Addresses proxied = new Addresses(List.of(Network.of("10.0.0.0/8"), Network.of(" fd00::1")));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            192.0.2.1 | 198.51.100.9                    | 192.0.2.1
            10.0.0.1  | 192.0.2.1                       | 192.0.2.1
            10.0.0.1  | 198.51.100.9, 192.0.2.1         | 192.0.2.1
            10.0.0.1  | 10.9.9.9, 192.0.2.1 , 10.0.0.2  | 192.0.2.1
            10.0.0.1  | 192.0.2.1:50123                 | 192.0.2.1
            10.0.0.1  | [2001:db8::7]:443               | 2001:db8::7
            10.0.0.1  | ::ffff:192.0.2.1                | 192.0.2.1
            10.0.0.1  | 192.0.2.1, unknown              | 10.0.0.1
            10.0.0.1  | ''                              | 10.0.0.1
            fd00::1   | 192.0.2.1                       | 192.0.2.1
            fd00::2   | 192.0.2.1                       | fd00::2
            """)
    void onlyWhatATrustedProxyWroteIsBelieved(String peer, String forwardedFor, String client) {
        assertThat(proxied.of(peer, List.of(forwardedFor))).isEqualTo(plain(client));
    }

    @Test
    void repeatedHeadersAreOneList() {
        assertThat(proxied.of("10.0.0.1", List.of("198.51.100.9", "192.0.2.1"))).isEqualTo(plain("192.0.2.1"));
    }

    @Test
    void byDefaultNoProxyIsTrusted() {
        assertThat(direct.of("127.0.0.1", List.of("192.0.2.1"))).isEqualTo(plain("127.0.0.1"));
    }

    @Test
    void anIpv6NetworkIsOneAddress() {
        assertThat(plain("2001:db8:0:1::1"))
                .isEqualTo(plain("2001:db8:0:1:ffff::2"))
                .isNotEqualTo(plain("2001:db8:0:2::1"));
        assertThat(plain("::ffff:192.0.2.1")).isNotEqualTo(plain("::ffff:192.0.2.2"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"proxy.example", "10.0.0.0/", "10.0.0.0/33", "10.0.0"})
    void aProxyIsAnAddressOrABlock(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> Network.of(text));
    }

    private String plain(String address) {
        return direct.of(address, List.of());
    }
}
