package org.charkoni.deploy.installation;

import java.util.Comparator;

/** One of this machine's IPv4 addresses, and the name of its interface. */
record OwnAddress(String network, String host) {
    /** Phones in the hall cannot reach a container's bridge, a VPN, or an address that no router gave out. */
    static final Comparator<OwnAddress> LIKELIEST_FIRST = Comparator.comparing(OwnAddress::isVirtual)
            .thenComparing(own -> own.host.startsWith("169.254."))
            .thenComparing(own -> !own.host.startsWith("192.168."));

    private boolean isVirtual() {
        return network.matches("(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]br|cni|podman|u?tun|tap|wg|tailscale|zt).*");
    }
}
