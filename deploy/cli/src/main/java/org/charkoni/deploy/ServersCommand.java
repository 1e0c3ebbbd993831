package org.charkoni.deploy;

import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import org.charkoni.deploy.installation.DataDirectory;
import org.charkoni.deploy.installation.Installation;
import org.charkoni.deploy.installation.ListenAddresses;
import org.charkoni.deploy.installation.Service;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "servers", description = "Starts only Kafka and PostgreSQL, for services that you run yourself.")
final class ServersCommand extends Subcommand {
    @Mixin
    private PortOption port = new PortOption();

    @Override
    void run(DataDirectory data, PrintWriter out) throws IOException, InterruptedException {
        try (Installation installation =
                Installation.open(data, new ListenAddresses(port.first, false), out::println)) {
            installation.startServers();
            installation.announce();
            out.println("Kafka and PostgreSQL are ready. To run a service in dev mode (Maven 3.9+):");
            for (Service service : Service.values()) {
                out.printf(
                        "  mvn -Dquick -pl %s/app -am quarkus:dev '-Dquarkus.config.locations=%s'%n",
                        service.module(), installation.writeSettings(service).toUri());
            }
            out.println("Press Ctrl-C to stop.");
            while (true) {
                installation.watch(Duration.ofDays(1));
            }
        }
    }
}
