package org.charkoni.league.commands;

import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.deser.std.StringDeserializer;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "The details to change; those left out stay. Null or an empty text removes any but the name.")
public record PlayerChange(
        @Schema(description = "Their full name", examples = "Grey Heron")
        @JsonDeserialize(using = NullAsEmpty.class)
        @Nullable
        String name,

        @Schema(description = "The club's own number for them, which no other player has")
        @JsonDeserialize(using = NullAsEmpty.class)
        @Nullable
        String ref,

        @Schema(description = "If set, the only name shown without the club's token")
        @JsonDeserialize(using = NullAsEmpty.class)
        @Nullable
        String publicName,

        @Schema(description = "For class and age prizes", examples = "U12")
        @JsonDeserialize(using = NullAsEmpty.class)
        @Nullable
        String category) {

    /** Tells a field that is null from one that is left out. */
    static final class NullAsEmpty extends StringDeserializer {
        private static final long serialVersionUID = 1L;

        @Override
        public String getNullValue(DeserializationContext context) {
            return "";
        }

        @Override
        public @Nullable Object getAbsentValue(DeserializationContext context) {
            return null;
        }
    }
}
