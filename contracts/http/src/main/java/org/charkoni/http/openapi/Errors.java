package org.charkoni.http.openapi;

import static org.eclipse.microprofile.openapi.OASFactory.createAPIResponse;
import static org.eclipse.microprofile.openapi.OASFactory.createContent;
import static org.eclipse.microprofile.openapi.OASFactory.createHeader;
import static org.eclipse.microprofile.openapi.OASFactory.createMediaType;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.charkoni.contracts.json.Json;
import org.charkoni.http.problem.Problem;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;
import org.eclipse.microprofile.openapi.models.responses.APIResponses;

/** The problem responses, described once, and which operations can give each. */
final class Errors {
    private record Sort(String name, String meaning, Problem example) {}

    private static final String DEFAULT = "default";
    private static final Set<String> PAGING = Set.of("limit", "after");
    private static final Map<String, Sort> SORTS = new TreeMap<>(Map.of(
            "400",
            new Sort(
                    "Malformed",
                    "The request cannot be read: `malformed-json`, `malformed-uri`, `unknown-field`, `missing-field` or `wrong-value`",
                    Problem.of(400, "missing-field", "`name` is needed, and cannot be null.")),
            "401",
            new Sort(
                    "Unauthenticated",
                    "A token is needed, or the one sent is not valid",
                    Problem.of(
                            401,
                            "token-missing",
                            "This needs a token: send the header Authorization: Bearer <token>.")),
            "403",
            new Sort(
                    "Forbidden",
                    "The token's role or scope does not allow this",
                    Problem.of(403, "forbidden", "This needs the token of this club's organiser.")),
            "404",
            new Sort("NotFound", "Something that the address names does not exist", Problem.ofStatus(404)),
            "409",
            new Sort(
                    "Conflict",
                    "The request is out of date, or what it asks is already done",
                    Problem.of(409, "ref-taken", "Another player has this ref.")),
            "413",
            new Sort(
                    "TooLarge",
                    "The body is past a limit",
                    Problem.of(413, "too-large", "A JSON body may have at most 1 MiB.")),
            "415",
            new Sort("UnsupportedMediaType", "The body is not of a type that the route takes", Problem.ofStatus(415)),
            "422",
            new Sort(
                    "AgainstTheRules",
                    "The request is understood, and the rules do not allow it",
                    Problem.of(422, "bad-text", "`name` is empty.")),
            "503",
            new Sort(
                    "Unavailable",
                    "Try again after `Retry-After` seconds. A write may have taken effect, so repeat it with the same `Idempotency-Key`.",
                    Problem.ofStatus(503)),
            DEFAULT,
            new Sort(
                    "OtherProblem",
                    "Any other refusal, such as 406, 414 or 431, or a fault of Charkoni's (500)",
                    Problem.ofStatus(406))));

    private Errors() {}

    static Map<String, APIResponse> responses(Schemas schemas) {
        Map<String, APIResponse> responses = new LinkedHashMap<>();
        SORTS.forEach((status, sort) -> {
            APIResponse response = createAPIResponse()
                    .description(sort.meaning())
                    .content(createContent()
                            .addMediaType(
                                    Problem.MEDIA_TYPE,
                                    createMediaType()
                                            .schema(schemas.of(Json.MAPPER.constructType(Problem.class)))
                                            .example(Json.MAPPER.convertValue(sort.example(), Object.class))));
            if (status.equals("503")) {
                response.addHeader(
                        "Retry-After",
                        createHeader()
                                .description("Seconds to wait")
                                .schema(schemas.of(Json.MAPPER.constructType(int.class))));
            }
            responses.put(sort.name(), response);
        });
        return responses;
    }

    static void addTo(APIResponses responses, Operation operation, boolean read, boolean needsToken) {
        List<Parameter> parameters = Objects.requireNonNullElse(operation.getParameters(), List.of());
        SORTS.forEach((status, sort) -> {
            boolean possible = switch (status) {
                case "403" -> needsToken;
                case "404" -> parameters.stream().anyMatch(parameter -> parameter.getIn() == Parameter.In.PATH);
                case "409" -> !read;
                case "413", "415" -> operation.getRequestBody() != null;
                case "422" -> !read || parameters.stream().anyMatch(parameter -> !PAGING.contains(parameter.getName()));
                default -> true;
            };
            if (possible) {
                responses.addAPIResponse(status, createAPIResponse().ref("#/components/responses/" + sort.name()));
            }
        });
    }
}
