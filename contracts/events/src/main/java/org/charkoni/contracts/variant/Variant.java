package org.charkoni.contracts.variant;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;

/**
 * A named game: its family's defaults and a few options.
 *
 * @param seats the numbers of seats that it is played with
 */
public record Variant(
        String id, Family family, List<Integer> seats, List<String> alsoCalled, Map<String, JsonNode> options) {}
