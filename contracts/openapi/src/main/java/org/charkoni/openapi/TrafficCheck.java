package org.charkoni.openapi;

import com.atlassian.oai.validator.OpenApiInteractionValidator;
import com.atlassian.oai.validator.model.Request;
import com.atlassian.oai.validator.report.LevelResolver;
import com.atlassian.oai.validator.report.SimpleValidationReportFormat;
import com.atlassian.oai.validator.report.ValidationReport;
import com.atlassian.oai.validator.restassured.RestAssuredRequest;
import com.atlassian.oai.validator.restassured.RestAssuredResponse;
import io.quarkus.test.junit.callback.QuarkusTestBeforeClassCallback;
import io.restassured.RestAssured;
import io.restassured.filter.Filter;
import io.restassured.filter.FilterContext;
import io.restassured.response.Response;
import io.restassured.specification.FilterableRequestSpecification;
import io.restassured.specification.FilterableResponseSpecification;
import java.net.URI;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Holds all REST Assured traffic under {@code /api} to the document that the service serves: every answer, and every
 * request that the service accepted. Quarkus installs it before each {@code @QuarkusTest} class.
 */
public class TrafficCheck implements QuarkusTestBeforeClassCallback, Filter {
    private static final Set<String> UNDOCUMENTED_METHODS = Set.of("HEAD", "OPTIONS");
    private static final Set<String> NO_ROUTE =
            Set.of("validation.request.path.missing", "validation.request.operation.notAllowed");

    private @Nullable OpenApiInteractionValidator validator;

    @Override
    public void beforeClass(Class<?> test) {
        if (!RestAssured.filters().contains(this)) {
            RestAssured.filters(this);
        }
    }

    @Override
    public Response filter(
            FilterableRequestSpecification request, FilterableResponseSpecification expected, FilterContext context) {
        Response response = context.next(request, expected);
        if (URI.create(request.getURI()).getPath().startsWith("/api/")
                && !UNDOCUMENTED_METHODS.contains(request.getMethod())) {
            check(request, response);
        }
        return response;
    }

    private void check(FilterableRequestSpecification sent, Response response) {
        Request request = RestAssuredRequest.of(sent);
        ValidationReport report = response.statusCode() < 400
                ? validator().validate(request, RestAssuredResponse.of(response))
                : validator()
                        .validateResponse(request.getPath(), request.getMethod(), RestAssuredResponse.of(response));
        boolean rightlyUnrouted = Set.of(401, 404, 405).contains(response.statusCode())
                && report.getMessages().stream().allMatch(message -> NO_ROUTE.contains(message.getKey()));
        // Many clients cannot POST without a body, so a route that takes none accepts an empty object.
        boolean emptyBody = "{}".equals(sent.<Object>getBody())
                && report.getMessages().stream()
                        .allMatch(message -> message.getKey().equals("validation.request.body.unexpected"));
        if (report.hasErrors() && !rightlyUnrouted && !emptyBody) {
            throw new AssertionError("%s %s (answered %d) departs from the OpenAPI document. %s"
                    .formatted(
                            sent.getMethod(),
                            sent.getURI(),
                            response.statusCode(),
                            SimpleValidationReportFormat.getInstance().apply(report)));
        }
    }

    private synchronized OpenApiInteractionValidator validator() {
        if (validator == null) {
            validator = OpenApiInteractionValidator.createForInlineApiSpecification(
                            ServedDocument.served().toString())

                    // HTTP lets a route with one type of answer disregard the Accept header.
                    .withLevelResolver(LevelResolver.create()
                            .withLevel("validation.request.accept.notAllowed", ValidationReport.Level.IGNORE)
                            .build())
                    .build();
        }
        return validator;
    }
}
