package org.charkoni.contracts.variant;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** The value of every option of one family, already checked. An option that is null is left out. */
public record Options(@JsonValue Map<String, JsonNode> values) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Options {
        values = Collections.unmodifiableMap(values);
    }

    public boolean has(String name) {
        return values.containsKey(name);
    }

    /** False if the family has no such option. */
    public boolean flag(String name) {
        return get(name).booleanValue();
    }

    public int count(String name) {
        return get(name).intValue();
    }

    public boolean is(String name, String choice) {
        return choice.equals(get(name).textValue());
    }

    /** Empty if the family has no such option. */
    public List<Integer> numbers(String name) {
        return get(name).valueStream().map(JsonNode::intValue).toList();
    }

    public JsonNode get(String name) {
        return values.getOrDefault(name, MissingNode.getInstance());
    }
}
