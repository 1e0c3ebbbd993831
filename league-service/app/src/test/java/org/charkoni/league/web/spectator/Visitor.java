package org.charkoni.league.web.spectator;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.RestAssured;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Reads pages as they are first served. */
public final class Visitor {
    private Visitor() {}

    public static RequestSpecification browser() {
        return RestAssured.given().accept("text/html,*/*;q=0.8");
    }

    static String page(String path) {
        return page(browser(), path);
    }

    public static String page(RequestSpecification browser, String path) {
        Response response = browser.get(path);
        assertThat(response.statusCode()).as(path + " " + response.asString()).isEqualTo(200);
        return response.asString();
    }

    /** What a page says, without its markup. */
    static String text(String path) {
        return page(path).replaceAll("<[^>]*>", " ").replaceAll("\\s+", " ");
    }

    /** Every public page of a club that links lead to, by its address. */
    static Map<String, String> tour(String club, Supplier<RequestSpecification> browser) {
        return follow("/clubs/" + club, "clubs|tournaments|seasons|circuits|players", browser);
    }

    /** Every page that links lead to, within the first path segments that {@code sections} matches. */
    public static Map<String, String> follow(String start, String sections, Supplier<RequestSpecification> browser) {
        Pattern link = Pattern.compile("href=\"(/(?:" + sections + ")/[^\"#]*)");
        Map<String, String> pages = new HashMap<>();
        Queue<String> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            pages.computeIfAbsent(waiting.remove(), path -> {
                String page = page(browser.get(), path);
                link.matcher(page).results().forEach(found -> waiting.add(found.group(1)));
                return page;
            });
        }
        return pages;
    }
}
