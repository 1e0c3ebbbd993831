package org.charkoni.http.openapi;

import static org.eclipse.microprofile.openapi.OASFactory.createAPIResponse;
import static org.eclipse.microprofile.openapi.OASFactory.createAPIResponses;
import static org.eclipse.microprofile.openapi.OASFactory.createContent;
import static org.eclipse.microprofile.openapi.OASFactory.createHeader;
import static org.eclipse.microprofile.openapi.OASFactory.createMediaType;
import static org.eclipse.microprofile.openapi.OASFactory.createParameter;
import static org.eclipse.microprofile.openapi.OASFactory.createRequestBody;
import static org.eclipse.microprofile.openapi.OASFactory.createSecurityRequirement;

import com.fasterxml.jackson.databind.JavaType;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import java.util.regex.Pattern;
import org.charkoni.contracts.json.Json;
import org.charkoni.http.access.Callers;
import org.charkoni.http.live.ConditionalResponse;
import org.charkoni.http.live.SseResponse;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.Content;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.eclipse.microprofile.openapi.models.parameters.RequestBody;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;
import org.eclipse.microprofile.openapi.models.responses.APIResponses;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Gives each operation its bodies, headers, access and errors. */
final class Operations {
    private static final Pattern NEEDS_TOKEN = Pattern.compile("needs [^.]*token", Pattern.CASE_INSENSITIVE);
    private static final Set<Class<?>> WRAPPERS =
            Set.of(CompletionStage.class, RestResponse.class, ConditionalResponse.class, SseResponse.class);
    private static final Set<Class<?>> UNTOLD = Set.of(void.class, Void.class, Response.class);
    private static final String ETAG = "\"9f86d081884c7d659a2feaa0c55ad015\"";

    private final Schemas schemas;
    private final Glossary glossary;

    Operations(Schemas schemas, Glossary glossary) {
        this.schemas = schemas;
        this.glossary = glossary;
    }

    void complete(Operation operation, List<Route> routes) {
        if (routes.isEmpty()) {
            return;
        }
        boolean read = routes.get(0).isRead();
        boolean needsToken = !read
                || NEEDS_TOKEN
                        .matcher(operation.getSummary() + ". " + operation.getDescription())
                        .find();
        describeParameters(operation, routes);
        orderParameters(operation, routes.get(0).path());
        if (read) {
            // SmallRye takes an injected parameter for a body.
            operation.requestBody(null);
        } else {
            routes.forEach(route -> describeRequest(operation, route));
            nameATypeForUploads(operation.getRequestBody());
        }
        APIResponses responses = successes(operation, routes);
        if (routes.stream().anyMatch(route -> route.method().getReturnType() == ConditionalResponse.class)) {
            makeConditional(operation, responses);
        }
        if (routes.stream().anyMatch(route -> route.method().getReturnType() == SseResponse.class)) {
            operation.addParameter(header(
                    "Last-Event-ID",
                    "The `id` of the last event received. If nothing has changed since, it is not sent again."));
        }
        if (!read) {
            operation.addParameter(
                    header(
                            Callers.IDEMPOTENCY_KEY,
                            "Any text of 1 to 255 characters. Repeating a write that took effect, with the same key, changes nothing and answers as a success."));
        }
        operation
                .security(new ArrayList<>())
                .addSecurityRequirement(createSecurityRequirement().addScheme(Conventions.BEARER));
        if (!needsToken) {
            operation.addSecurityRequirement(createSecurityRequirement());
        }
        Errors.addTo(responses, operation, read, needsToken);
        operation.responses(responses);
    }

    private void describeParameters(Operation operation, List<Route> routes) {
        Map<String, Type> types = new HashMap<>();
        routes.forEach(route -> types.putAll(route.parameters()));
        for (Parameter parameter : Objects.requireNonNullElse(operation.getParameters(), List.<Parameter>of())) {
            Type type = types.get(parameter.getName());
            if (type != null) {
                JavaType javaType = Json.MAPPER.constructType(type);
                if (type != String.class) {
                    parameter.schema(schemas.of(javaType));
                }
                if (parameter.getDescription() == null) {
                    parameter.description(
                            glossary.meaning(operation.getOperationId(), parameter.getName(), javaType.getRawClass()));
                }
            }
        }
    }

    /** A generated client takes its arguments in this order, so the path's come first, as the path has them. */
    private static void orderParameters(Operation operation, String path) {
        if (operation.getParameters() != null) {
            List<Parameter> ordered = new ArrayList<>(operation.getParameters());
            ordered.sort(Comparator.comparingInt(parameter -> parameter.getIn() == Parameter.In.PATH
                    ? path.indexOf("{" + parameter.getName() + "}")
                    : path.length()));
            operation.parameters(ordered);
        }
    }

    private void describeRequest(Operation operation, Route route) {
        route.jsonBody().ifPresent(type -> {
            if (operation.getRequestBody() == null || operation.getRequestBody().getContent() == null) {
                operation.requestBody(createRequestBody().content(createContent()));
            }
            Content content = operation.getRequestBody().required(true).getContent();
            route.consumes().forEach(mediaType -> put(content, mediaType, schemas.of(Json.MAPPER.constructType(type))));
        });
    }

    /** Any type will do for a file, but a generated client must be given one to send. */
    private static void nameATypeForUploads(@Nullable RequestBody body) {
        Content content = body == null ? null : body.getContent();
        if (content != null && content.hasMediaType(MediaType.WILDCARD)) {
            put(content, MediaType.APPLICATION_OCTET_STREAM, Schemas.text().format("binary"));
        }
    }

    private APIResponses successes(Operation operation, List<Route> routes) {
        APIResponses found = Objects.requireNonNullElse(operation.getResponses(), createAPIResponses());
        String status = routes.get(0).status();
        APIResponse success = Objects.requireNonNullElse(found.getAPIResponse(status), createAPIResponse());
        if (success.getDescription() == null) {
            success.description(status.equals("201") ? "Created" : "Done");
        }
        // What an annotation declares is kept, but for the schemas that follow from the Java type.
        Content content = routes.stream().anyMatch(Route::declaresContent) ? success.getContent() : createContent();
        for (Route route : routes) {
            JavaType answer = answerOf(route);
            if (!UNTOLD.contains(answer.getRawClass())) {
                route.produces().forEach(mediaType -> describeAnswer(success, content, mediaType, answer));
            }
        }
        oneTypeForFiles(content);
        return createAPIResponses().addAPIResponse(status, success.content(status.equals("204") ? null : content));
    }

    /** A generated client has one return type for all of an answer's forms, and would spoil a workbook as text. */
    private static void oneTypeForFiles(Content content) {
        var forms = Objects.requireNonNullElse(
                        content.getMediaTypes(),
                        Map.<String, org.eclipse.microprofile.openapi.models.media.MediaType>of())
                .values();
        if (forms.stream()
                .anyMatch(form -> form.getSchema() != null
                        && "binary".equals(form.getSchema().getFormat()))) {
            forms.forEach(form -> form.schema(Schemas.text().format("binary")));
        }
    }

    private void describeAnswer(APIResponse response, Content content, String mediaType, JavaType answer) {
        if (mediaType.equals(MediaType.APPLICATION_JSON)) {
            put(content, mediaType, schemas.of(answer));
        } else if (mediaType.equals(MediaType.SERVER_SENT_EVENTS)) {
            put(content, mediaType, Schemas.text());
            response.description(
                    "Server-Sent Events. The `data` of each is a whole `%s`: at once, and again whenever it differs."
                            .formatted(SchemaNames.of(answer)));
        } else {
            put(
                    content,
                    mediaType,
                    mediaType.startsWith("text/")
                            ? Schemas.text()
                            : Schemas.text().format("binary"));
        }
    }

    private static JavaType answerOf(Route route) {
        JavaType type = Json.MAPPER.constructType(route.method().getGenericReturnType());
        return WRAPPERS.contains(type.getRawClass()) ? type.containedTypeOrUnknown(0) : type;
    }

    private static void makeConditional(Operation operation, APIResponses responses) {
        operation.addParameter(header("If-None-Match", "The `ETag` of the copy that the client has"));
        responses.addAPIResponse("304", createAPIResponse().description("The client's copy is still right"));
        responses
                .getAPIResponses()
                .values()
                .forEach(response -> response.addHeader(
                        "ETag",
                        createHeader()
                                .description("Differs whenever the body does")
                                .schema(Schemas.text())
                                .example(ETAG)));
    }

    private static Parameter header(String name, String description) {
        return createParameter()
                .in(Parameter.In.HEADER)
                .name(name)
                .description(description)
                .schema(Schemas.text());
    }

    /** Keeps the examples of an annotation. */
    private static void put(Content content, String mediaType, Schema schema) {
        content.addMediaType(
                mediaType,
                Objects.requireNonNullElse(content.getMediaType(mediaType), createMediaType())
                        .schema(schema));
    }
}
