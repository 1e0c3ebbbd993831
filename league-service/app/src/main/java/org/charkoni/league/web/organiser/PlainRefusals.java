package org.charkoni.league.web.organiser;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.container.ContainerResponseContext;
import java.util.Map;
import java.util.regex.Pattern;
import org.charkoni.contracts.id.Id;
import org.charkoni.http.problem.Problem;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;

/** Refusals are worded for the API too. On these pages they lose their ids, and name fields as the forms do. */
public class PlainRefusals {
    private static final Pattern ID = Pattern.compile(" \\(" + Id.PATTERN + "\\)");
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
            response.setEntity(Problem.of(problem.status(), problem.code(), reworded(problem.detail())));
        }
    }

    static String reworded(String detail) {
        return FIELD.matcher(ID.matcher(detail).replaceAll(""))
                .replaceAll(
                        field -> "“" + LABELS.getOrDefault(field.group(1), PlainWords.spaced(field.group(1))) + "”");
    }
}
