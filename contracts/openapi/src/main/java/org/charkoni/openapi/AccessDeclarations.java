package org.charkoni.openapi;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jboss.jandex.AnnotationInstance;
import org.jboss.jandex.Index;
import org.jboss.jandex.MethodInfo;

/** Checks the access annotations of compiled routes, hidden ones too, without starting the service. */
public final class AccessDeclarations {
    private static final String PUBLIC = "jakarta.annotation.security.PermitAll";
    private static final List<String> ACCESS =
            List.of(PUBLIC, "io.quarkus.security.Authenticated", "jakarta.annotation.security.RolesAllowed");

    private AccessDeclarations() {}

    /** An annotation on the class does not count, since a new route would inherit it unnoticed. */
    public static List<String> faultsIn(String classesDirectory) throws IOException {
        Index index = indexOf(Path.of(classesDirectory));
        List<String> faults = new ArrayList<>();
        for (String verb : List.of("GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE")) {
            for (AnnotationInstance annotation : index.getAnnotations("jakarta.ws.rs." + verb)) {
                MethodInfo route = annotation.target().asMethod();
                String name = route.declaringClass().simpleName() + "." + route.name();
                if (ACCESS.stream().noneMatch(route::hasDeclaredAnnotation)) {
                    faults.add(name + " needs @PermitAll, @Authenticated or @RolesAllowed");
                } else if (route.hasDeclaredAnnotation(PUBLIC) && !verb.equals("GET")) {
                    faults.add(name + " is public, which only a GET may be");
                }
            }
        }
        return faults;
    }

    private static Index indexOf(Path directory) throws IOException {
        try (Stream<Path> files = Files.walk(directory)) {
            return Index.of(files.filter(file -> file.toString().endsWith(".class"))
                    .map(Path::toFile)
                    .toArray(File[]::new));
        }
    }
}
