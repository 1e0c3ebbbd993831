package org.charkoni.deploy.installation;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.NetworkInterface;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.charkoni.servers.CannotStart;
import org.charkoni.servers.Ports;

/** Where the two services listen: on loopback, or with {@code lan} on every interface. */
public record Listening(int firstPort, boolean lan) {
    String host() {
        return lan ? "0.0.0.0" : Ports.LOOPBACK;
    }

    int port(Service service) {
        return firstPort + service.portOffset();
    }

    URI address(Service service) {
        return address(Ports.LOOPBACK, service);
    }

    /** The league service's addresses beyond loopback. */
    public List<URI> fromOtherDevices() throws IOException {
        List<URI> addresses = new ArrayList<>();
        if (lan) {
            for (NetworkInterface network : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (network.isUp() && !network.isLoopback()) {
                    network.inetAddresses()
                            .filter(Inet4Address.class::isInstance)
                            .forEach(own -> addresses.add(address(own.getHostAddress(), Service.LEAGUE)));
                }
            }
        }
        return addresses;
    }

    /** Checks that both ports are free, and keeps the servers off them. */
    void reserve() {
        for (Service service : Service.values()) {
            try {
                Ports.probe(host(), port(service));
            } catch (IOException e) {
                boolean forbidden = String.valueOf(e.getMessage()).contains("Permission denied");
                throw new CannotStart(
                        "Port %d is %s; choose another with --port (Charkoni takes that port and the next)."
                                .formatted(port(service), forbidden ? "not open to this user" : "already in use"),
                        e);
            }
            Ports.reserve(port(service));
        }
    }

    private URI address(String host, Service service) {
        return URI.create("http://" + host + ":" + port(service));
    }
}
