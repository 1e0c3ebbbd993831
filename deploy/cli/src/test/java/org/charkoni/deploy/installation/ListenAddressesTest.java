package org.charkoni.deploy.installation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.charkoni.deploy.installation.ListenAddresses.OwnAddress;
import org.junit.jupiter.api.Test;

class ListenAddressesTest {
    @Test
    void theHallsWifiGoesBeforeBridgesTunnelsAndUnassignedAddresses() {
        Stream<OwnAddress> own = Stream.of(
                new OwnAddress("virbr0", "192.168.122.1"),
                new OwnAddress("tun0", "10.8.0.2"),
                new OwnAddress("eth1", "169.254.3.4"),
                new OwnAddress("eth0", "10.0.0.7"),
                new OwnAddress("wlan0", "192.168.1.20"));

        assertThat(own.sorted(OwnAddress.LIKELIEST_FIRST).map(OwnAddress::network))
                .containsExactly("wlan0", "eth0", "eth1", "virbr0", "tun0");
    }
}
