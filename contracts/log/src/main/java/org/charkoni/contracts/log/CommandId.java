package org.charkoni.contracts.log;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.UUID;
import org.charkoni.contracts.id.Id;

/** Names a command, so that a repeat of it can be told from a new one. */
public record CommandId(@JsonValue String text) {
    private static final int MAX_LENGTH = 128;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public CommandId {
        if (text.isEmpty() || text.length() > MAX_LENGTH || !isPrintable(text)) {
            throw new IllegalArgumentException("A command id is 1 to " + MAX_LENGTH + " printable ASCII characters");
        }
    }

    /** The same parts always name the same command. */
    public static CommandId of(String... parts) {
        return new CommandId(Id.derive(parts).toString());
    }

    public static CommandId random() {
        return new CommandId(UUID.randomUUID().toString());
    }

    /** The id of something that this command creates. A repeat of the command finds the same one. */
    public UUID creates(String label) {
        return Id.derive(text, label);
    }

    private static boolean isPrintable(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
                return false;
            }
        }
        return true;
    }
}
