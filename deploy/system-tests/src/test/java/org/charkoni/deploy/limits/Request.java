package org.charkoni.deploy.limits;

import java.util.LinkedHashMap;
import java.util.Map;

/** Sent as it stands, however ill it is formed. */
record Request(String method, String target, Map<String, String> headers, String body) {
    static Request get(String target) {
        return new Request("GET", target, Map.of(), "");
    }

    Request with(String header, String value) {
        Map<String, String> more = new LinkedHashMap<>(headers);
        more.put(header, value);
        return new Request(method, target, more, body);
    }

    Request by(String token) {
        return with("Authorization", "Bearer " + token);
    }

    @Override
    public String toString() {
        Map<String, String> shown = new LinkedHashMap<>(headers);
        shown.remove("Authorization");
        return "%s %.300s %.200s %.700s".formatted(method, target, shown, body);
    }
}
