package org.charkoni.games.game;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.json.Json;

/** Damages records at random, but only in ways that still leave them readable as events. */
final class RecordMangler {
    private static final List<Integer> NUMBERS =
            List.of(Integer.MIN_VALUE, -1, 0, 1, 2, 3, 7, 33, 65, 10_000, Integer.MAX_VALUE);

    private final Random random;

    /** Grouped by type, so that rare events are drawn as often as throws. */
    private final List<List<GameEvent>> eventsByType;

    private final Map<String, List<JsonNode>> valuesByField = new HashMap<>();

    /** Foreign events, and foreign values for their fields, are taken from {@code honest}. */
    RecordMangler(long seed, List<GameEvent> honest) {
        random = new Random(seed);
        eventsByType = List.copyOf(honest.stream()
                .collect(Collectors.groupingBy(event -> event.getClass().getName(), TreeMap::new, Collectors.toList()))
                .values());
        eventsByType.forEach(
                events -> events.stream().limit(50).forEach(event -> collect(Json.MAPPER.valueToTree(event))));
    }

    /** The record shuffled, or begun with an event of another game, or with one of its events mangled. */
    List<GameEvent> damaged(List<GameEvent> record) {
        List<GameEvent> events = new ArrayList<>(record);
        int at = random.nextInt(events.size());
        switch (random.nextInt(4)) {
            case 0 -> Collections.shuffle(events, random);
            case 1 -> events.set(0, oneOf(oneOf(eventsByType)));
            case 2 -> events.set(0, mangled(oneOf(oneOf(eventsByType))));
            default -> events.set(at, mangled(events.get(at)));
        }
        return events;
    }

    GameEvent mangled(GameEvent event) {
        while (true) {
            JsonNode json = changed("", Json.MAPPER.valueToTree(event));
            try {
                if (json.isObject()) {
                    return Json.MAPPER.treeToValue(json, GameEvent.class);
                }
            } catch (IOException unreadable) {
                // No reader hands such an event to the engine, so try another change.
            }
        }
    }

    private JsonNode changed(String field, JsonNode node) {
        if (random.nextInt(20) == 0) {
            return NullNode.instance;
        }
        if (valuesByField.containsKey(field) && (node.isTextual() || random.nextInt(4) == 0)) {
            return oneOf(valuesByField.get(field)).deepCopy();
        }
        if (node instanceof ObjectNode object && !object.isEmpty()) {
            String name = oneOf(object.propertyStream().map(Map.Entry::getKey).toList());
            return changedField(object, name);
        }
        if (node instanceof ArrayNode array && !array.isEmpty()) {
            return changedItem(array, random.nextInt(array.size()));
        }
        if (node.isTextual()) {
            return oneOf(valuesByField.get("seat"));
        }
        return node.isBoolean() ? BooleanNode.valueOf(!node.booleanValue()) : IntNode.valueOf(oneOf(NUMBERS));
    }

    private JsonNode changedField(ObjectNode object, String name) {
        switch (random.nextInt(10)) {
            case 0 -> object.remove(name);
            case 1 -> object.setAll((ObjectNode) oneOf(valuesByField.get("options")));
            default -> object.set(name, changed(name, object.get(name)));
        }
        return object;
    }

    private JsonNode changedItem(ArrayNode array, int at) {
        switch (random.nextInt(6)) {
            case 0 -> array.removeAll();
            case 1 -> array.remove(at);
            case 2 -> array.add(array.get(at));
            default -> array.set(at, changed("", array.get(at)));
        }
        return array;
    }

    private void collect(JsonNode node) {
        node.forEachEntry((field, value) ->
                valuesByField.computeIfAbsent(field, none -> new ArrayList<>()).add(value));
        node.forEach(this::collect);
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
