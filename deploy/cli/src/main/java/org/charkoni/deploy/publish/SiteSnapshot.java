package org.charkoni.deploy.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Everything that can be reached from a front page, as files that link to each other by relative names.
 *
 * <p>Patterns are enough to read the pages: they are our own, and users' text in them has no bare quote or bracket.
 */
public final class SiteSnapshot {
    private static final Pattern LIVE_ONLY = Pattern.compile("<!--live-->.*?<!--/live-->", Pattern.DOTALL);
    private static final Pattern LINK = Pattern.compile("(?<= (?:href|src)=\")/[^\"#]*");
    private static final String API = "/api/v1/";

    private SiteSnapshot() {}

    /** The files' contents by their names. The front page becomes {@code index.html}, and keeps its own name too. */
    public static SortedMap<String, byte[]> of(Function<String, byte[]> site, String frontPage) {
        SortedMap<String, byte[]> files = new TreeMap<>();
        Queue<String> waiting = new ArrayDeque<>(List.of("/"));
        while (!waiting.isEmpty()) {
            String path = waiting.remove();
            String name = fileName(path);
            if (!files.containsKey(name)) {
                byte[] content = site.apply(path.equals("/") ? frontPage : path);
                files.put(name, name.endsWith(".html") ? standalone(name, content, waiting) : content);
            }
        }
        return files;
    }

    /** A page keeps its address as a folder. Data lies beside the pages, without the API's prefix. */
    private static String fileName(String path) {
        boolean hasExtension = path.lastIndexOf('.') > path.lastIndexOf('/');
        if (path.startsWith(API)) {
            return path.substring(API.length()) + (hasExtension ? "" : ".json");
        }
        return hasExtension ? path.substring(1) : (path.equals("/") ? "" : path.substring(1) + "/") + "index.html";
    }

    private static byte[] standalone(String name, byte[] page, Queue<String> linked) {
        String toTop = "../".repeat(name.split("/", -1).length - 1);
        String still = LIVE_ONLY.matcher(new String(page, UTF_8)).replaceAll("");
        return LINK.matcher(still)
                .replaceAll(link -> {
                    linked.add(link.group());
                    return Matcher.quoteReplacement(toTop + fileName(link.group()));
                })
                .getBytes(UTF_8);
    }
}
