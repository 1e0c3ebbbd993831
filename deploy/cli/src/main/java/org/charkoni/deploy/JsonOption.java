package org.charkoni.deploy;

import java.io.PrintWriter;
import java.util.List;
import org.charkoni.contracts.json.Json;
import picocli.CommandLine.Option;

/** The {@code --json} option of a command whose outcome is one object. */
final class JsonOption {
    @Option(names = "--json", description = "Print the outcome as JSON.")
    private boolean wanted;

    void print(PrintWriter out, Object outcome, List<String> inWords) {
        (wanted ? List.of(Json.MAPPER.valueToTree(outcome).toString()) : inWords).forEach(out::println);
    }
}
