package org.charkoni.league.office;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.container.ContainerResponseContext;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.charkoni.http.problem.Problem;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;
import org.jspecify.annotations.Nullable;

/** Refusals are worded for the API too. On these pages they lose their ids, and name fields as the forms do. */
public class PlainWords {
    private static final Pattern ID = Pattern.compile(" \\([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\\)");
    private static final Pattern FIELD = Pattern.compile("`([\\w.]+)`");
    private static final Map<String, String> LABELS = Map.of(
            "ref", "member number",
            "scoring.places", "points by place",
            "roundMinutes", "minutes per round",
            "protestMinutes", "minutes to protest",
            "entriesPerTable", "entries at a table");

    @ServerResponseFilter
    public void reword(ContainerResponseContext response, HttpServerRequest request) {
        boolean ours = request.path().startsWith("/desk") || request.path().startsWith("/tables/");
        if (ours && response.getEntity() instanceof Problem problem) {
            response.setEntity(Problem.of(problem.status(), problem.code(), of(problem.detail())));
        }
    }

    static String of(String detail) {
        return FIELD.matcher(ID.matcher(detail).replaceAll(""))
                .replaceAll(field -> "“" + LABELS.getOrDefault(field.group(1), spaced(field.group(1))) + "”");
    }

    /** "capture-earns" and "captureEarns" both become "Capture earns". */
    static String label(String name) {
        String words = spaced(name);
        return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    static String number(@Nullable BigDecimal number) {
        return number == null ? "" : number.stripTrailingZeros().toPlainString();
    }

    static String numbers(List<BigDecimal> numbers) {
        return numbers.stream().map(PlainWords::number).collect(Collectors.joining(", "));
    }

    private static String spaced(String name) {
        return name.replaceAll("(?<=[a-z])(?=[A-Z])|[-.]", " ").toLowerCase(Locale.ROOT);
    }
}
