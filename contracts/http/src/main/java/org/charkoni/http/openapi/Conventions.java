package org.charkoni.http.openapi;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.List;
import java.util.TreeMap;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.Components;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.security.SecurityScheme;
import org.jboss.jandex.IndexView;

/** Keeps the paths and the prose that SmallRye found, and replaces its schemas with what Jackson really does. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class Conventions implements OASFilter {
    static final String BEARER = "bearer";

    private final IndexView index;

    public Conventions(IndexView index) {
        this.index = index;
    }

    @Override
    public void filterOpenAPI(OpenAPI document) {
        Glossary glossary = new Glossary();
        Schemas schemas = new Schemas(glossary);
        Operations operations = new Operations(schemas, glossary);
        List<Route> routes = Route.allIn(index);
        new TreeMap<>(document.getPaths().getPathItems())
                .forEach((path, item) -> new TreeMap<>(item.getOperations())
                        .forEach((verb, operation) -> operations.complete(
                                operation,
                                routes.stream()
                                        .filter(route -> route.serves(verb.name(), path))
                                        .toList())));
        Components components = OASFactory.createComponents()
                .responses(Errors.responses(schemas))
                .addSecurityScheme(BEARER, bearer());
        document.components(components.schemas(schemas.named()));
    }

    private static SecurityScheme bearer() {
        return OASFactory.createSecurityScheme()
                .type(SecurityScheme.Type.HTTP)
                .scheme("bearer")
                .bearerFormat("JWT")
                .description(
                        "A token of this installation. The first is in the file `admin-token` of its data directory.");
    }
}
