package org.charkoni.openapi;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import org.openapitools.openapidiff.core.OpenApiCompare;
import org.openapitools.openapidiff.core.model.ChangedOpenApi;
import org.openapitools.openapidiff.core.model.ChangedOperation;

/** What in a later OpenAPI document would break a program that was written against an earlier one. */
final class ApiBreaks {
    private ApiBreaks() {}

    static List<String> between(JsonNode earlier, JsonNode later) {
        List<String> breaks = new ArrayList<>();
        ChangedOpenApi changes = OpenApiCompare.fromContents(earlier.toString(), later.toString());
        changes.getMissingEndpoints()
                .forEach(gone -> breaks.add(gone.getMethod() + " " + gone.getPathUrl() + " is gone"));
        changes.getChangedOperations().stream()
                .filter(ChangedOperation::isIncompatible)
                .forEach(changed ->
                        breaks.add(changed.getHttpMethod() + " " + changed.getPathUrl() + " is incompatible"));

        // A generated client's methods and classes have these names, which openapi-diff does not guard.
        List<String> operations = later.findValuesAsText("operationId");
        earlier.findValuesAsText("operationId").stream()
                .filter(name -> !operations.contains(name))
                .forEach(name -> breaks.add("the operation " + name + " is gone"));
        earlier.at("/components/schemas").forEachEntry((name, schema) -> {
            JsonNode now = later.at("/components/schemas/" + name);
            if (now.isMissingNode()) {
                breaks.add("the schema " + name + " is gone");
                return;
            }
            // Nor does it miss an optional field, though a request that has an unknown one is refused.
            schema.path("properties").forEachEntry((field, unused) -> {
                if (!now.path("properties").has(field)) {
                    breaks.add(name + "." + field + " is gone");
                }
            });
        });
        return breaks;
    }
}
