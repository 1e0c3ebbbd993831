package org.charkoni.openapi;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What in a later event schema would break a stored record, or a reader of the earlier schema. A schema may gain optional
 * fields, keywords and types of event. Nothing else may change, but for the names of its definitions.
 */
final class EventBreaks {
    private static final Set<String> NOT_COMPARED = Set.of("$defs", "title", "description");

    private final JsonNode earlierRoot;
    private final JsonNode laterRoot;
    private final List<String> breaks = new ArrayList<>();

    private EventBreaks(JsonNode earlierRoot, JsonNode laterRoot) {
        this.earlierRoot = earlierRoot;
        this.laterRoot = laterRoot;
    }

    static List<String> between(JsonNode earlier, JsonNode later) {
        EventBreaks found = new EventBreaks(earlier, later);
        found.compare("record", earlier, later);
        return found.breaks;
    }

    private void compare(String at, JsonNode earlierOrReference, JsonNode laterOrReference) {
        JsonNode earlier = resolved(earlierRoot, earlierOrReference);
        JsonNode later = resolved(laterRoot, laterOrReference);
        if (later.isMissingNode()) {
            breaks.add(at + " is gone");
            return;
        }
        Stream.concat(earlier.propertyStream(), later.propertyStream())
                .map(Map.Entry::getKey)
                .distinct()
                .filter(keyword -> !NOT_COMPARED.contains(keyword))
                .forEach(keyword -> compare(at, keyword, earlier.path(keyword), later.path(keyword)));
    }

    private void compare(String at, String keyword, JsonNode earlier, JsonNode later) {
        if (earlier.isMissingNode()) {
            require(keyword.equals("properties"), at, keyword);
            return;
        }
        switch (keyword) {
            case "properties" ->
                earlier.forEachEntry((name, field) -> compare(at + "." + name, field, later.path(name)));
            case "items", "additionalProperties", "propertyNames" -> compare(at, earlier, later);
            case "oneOf" -> {
                Map<String, JsonNode> now = byType(laterRoot, later);
                byType(earlierRoot, earlier)
                        .forEach((type, member) ->
                                compare(at + "." + type, member, now.getOrDefault(type, MissingNode.getInstance())));
            }
            case "enum" -> require(valuesOf(later).containsAll(valuesOf(earlier)), at, keyword);
            case "required" -> require(valuesOf(later).equals(valuesOf(earlier)), at, keyword);
            default -> require(later.equals(earlier), at, keyword);
        }
    }

    private void require(boolean holds, String at, String keyword) {
        if (!holds) {
            breaks.add(at + " has another " + keyword);
        }
    }

    private static Map<String, JsonNode> byType(JsonNode root, JsonNode members) {
        return members.valueStream()
                .collect(Collectors.toMap(
                        member -> resolved(root, member)
                                .at("/properties/type/const")
                                .asText(),
                        member -> member));
    }

    private static Set<JsonNode> valuesOf(JsonNode array) {
        return array.valueStream().collect(Collectors.toSet());
    }

    private static JsonNode resolved(JsonNode root, JsonNode schema) {
        return schema.has("$ref") ? root.at(schema.get("$ref").asText().substring(1)) : schema;
    }
}
