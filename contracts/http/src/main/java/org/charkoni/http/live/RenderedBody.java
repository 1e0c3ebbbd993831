package org.charkoni.http.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import jakarta.ws.rs.core.MediaType;
import java.io.UncheckedIOException;
import org.charkoni.contracts.json.Json;

/** A body that is already written. Only text can be streamed. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record RenderedBody(String mediaType, byte[] bytes) {
    public static RenderedBody html(String html) {
        return new RenderedBody("text/html;charset=UTF-8", html.getBytes(UTF_8));
    }

    public static RenderedBody json(byte[] json) {
        return new RenderedBody(MediaType.APPLICATION_JSON + ";charset=UTF-8", json);
    }

    /** A view as JSON, unless it is written already. */
    public static RenderedBody of(Object view) {
        if (view instanceof RenderedBody content) {
            return content;
        }
        try {
            return json(Json.MAPPER.writeValueAsBytes(view));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
