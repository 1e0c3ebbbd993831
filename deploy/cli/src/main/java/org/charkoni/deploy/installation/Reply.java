package org.charkoni.deploy.installation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import org.charkoni.contracts.json.Json;
import org.jspecify.annotations.Nullable;

/** What one of our services answered to one request, whatever the status. No proxy is used and no redirect followed. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Reply(int status, String contentType, byte[] body) {

    public static Reply toGet(URI url, Duration patience) throws IOException {
        return to(url, Map.of("Accept", "*/*"), null, patience);
    }

    /**
     * Sends a POST if there is a body, and otherwise a GET. A blocking connection costs far less than the JDK's newer
     * client, and the services need the same processors.
     */
    public static Reply to(URI url, Map<String, String> headers, byte @Nullable [] body, Duration patience)
            throws IOException {
        HttpURLConnection http = (HttpURLConnection) url.toURL().openConnection(Proxy.NO_PROXY);
        http.setConnectTimeout((int) patience.toMillis());
        http.setReadTimeout((int) patience.toMillis());
        http.setInstanceFollowRedirects(false);
        headers.forEach(http::setRequestProperty);
        if (body != null) {
            http.setDoOutput(true);
            try (OutputStream out = http.getOutputStream()) {
                out.write(body);
            }
        }
        int status = http.getResponseCode();
        try (InputStream in =
                status < HttpURLConnection.HTTP_BAD_REQUEST ? http.getInputStream() : http.getErrorStream()) {
            byte[] answer = in == null ? new byte[0] : in.readAllBytes();
            // The connection itself takes an answer that breaks off for a whole one.
            if (answer.length < http.getContentLengthLong()) {
                throw new EOFException("the answer was cut off");
            }
            return new Reply(status, Objects.requireNonNullElse(http.getContentType(), ""), answer);
        }
    }

    /** The missing node, if the answer is of another type. */
    public JsonNode json() throws IOException {
        return contentType.contains("json") ? Json.MAPPER.readTree(body) : Json.MAPPER.missingNode();
    }

    /** From an answer of {@code /q/metrics}, a metric that has no labels. */
    public OptionalDouble metric(String name) {
        return new String(body, UTF_8)
                .lines()
                .filter(line -> line.startsWith(name + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(name.length())))
                .findFirst();
    }
}
