package org.charkoni.http.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import jakarta.ws.rs.core.MediaType;
import java.io.UncheckedIOException;
import org.charkoni.contracts.json.Json;

/** A body that is already written. Only text can be streamed. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Content(String mediaType, byte[] bytes) {
    public static Content html(String html) {
        return new Content("text/html;charset=UTF-8", html.getBytes(UTF_8));
    }

    public static Content json(byte[] json) {
        return new Content(MediaType.APPLICATION_JSON + ";charset=UTF-8", json);
    }

    /** A view as JSON, unless it is written already. */
    public static Content of(Object view) {
        if (view instanceof Content content) {
            return content;
        }
        try {
            return json(Json.MAPPER.writeValueAsBytes(view));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
