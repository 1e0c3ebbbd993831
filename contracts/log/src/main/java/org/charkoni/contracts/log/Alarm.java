package org.charkoni.contracts.log;

import java.util.UUID;

/**
 * Damage in the log that an operator must hear of, though the service goes on.
 *
 * @param subject what is damaged, so that meeting the same damage again raises no second alarm
 */
public record Alarm(Kind kind, String subject, String detail) {
    /** Stores keep these names. */
    public enum Kind {
        /** A stream's records skip a version. */
        GAP,
        /** An accepted record whose events cannot be read or applied. */
        MISFIT
    }

    public static Alarm misfit(UUID stream, long version, String why) {
        return new Alarm(
                Kind.MISFIT,
                stream + " " + version,
                "record %d of stream %s is passed over: %s".formatted(version, stream, why));
    }

    public String key() {
        return kind + " " + subject;
    }
}
