package org.charkoni.deploy.system;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The committed files for Compose and Kubernetes. */
final class Containers {
    static final Path COMPOSE = Site.SCRIPT.resolveSibling("containers/compose.yaml");
    static final Path PROXY = COMPOSE.resolveSibling("proxy.conf.template");
    static final Path KUBERNETES = Site.SCRIPT.resolveSibling("kubernetes");

    private Containers() {}

    static List<JsonNode> documents(Path yaml) throws IOException {
        YAMLMapper mapper = new YAMLMapper();
        try (JsonParser parser = mapper.createParser(yaml.toFile())) {
            return mapper.readValues(parser, JsonNode.class).readAll();
        }
    }

    /** What Compose tells the services, so that they believe the proxy. */
    static Map<String, String> settingsForTheProxy() throws IOException {
        return documents(COMPOSE)
                .get(0)
                .path("x-settings")
                .propertyStream()
                .filter(setting -> setting.getKey().startsWith("QUARKUS_HTTP_PROXY"))
                .collect(Collectors.toMap(
                        Map.Entry::getKey, setting -> setting.getValue().asText()));
    }
}
