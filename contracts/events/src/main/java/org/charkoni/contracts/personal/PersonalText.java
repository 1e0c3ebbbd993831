package org.charkoni.contracts.personal;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.charkoni.contracts.json.Json;

/** The value of a record in the personal topic. Its key is the text's id. */
public record PersonalText(int schema, String text) {
    public static final int SCHEMA = 1;

    public static byte[] encode(String text) {
        try {
            return Json.MAPPER.writeValueAsBytes(new PersonalText(SCHEMA, text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
