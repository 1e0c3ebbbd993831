package org.charkoni.deploy;

import java.io.IOException;
import java.io.PrintWriter;
import org.charkoni.contracts.json.Json;
import org.charkoni.deploy.installation.DataDirectory;
import org.charkoni.deploy.status.Status;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "status", description = "Says whether all is well. Exits with 0 if it is, and 1 if it is not.")
final class StatusCommand extends Subcommand {

    @Option(names = "--json", description = "Print the report as JSON.")
    private boolean json;

    private boolean well;

    @Override
    void run(DataDirectory data, PrintWriter out) throws IOException, InterruptedException {
        Status status = Status.of(data);
        well = status.well();
        if (json) {
            out.println(Json.MAPPER.writeValueAsString(status));
        } else {
            status.lines().forEach(out::println);
        }
    }

    @Override
    int exitCode() {
        return well ? 0 : 1;
    }
}
