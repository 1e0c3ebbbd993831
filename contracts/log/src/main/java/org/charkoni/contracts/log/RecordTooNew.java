package org.charkoni.contracts.log;

import com.fasterxml.jackson.databind.JsonNode;

/** A record that only a later release can read. Skipping it would corrupt the store, so its partition stops there. */
public final class RecordTooNew extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final long offset;

    RecordTooNew(String what) {
        this(what, -1);
    }

    private RecordTooNew(String what, long offset) {
        super(what);
        this.offset = offset;
    }

    static void unlessKnown(JsonNode schema, int known) {
        if (schema.isIntegralNumber() && schema.asLong() > known) {
            throw new RecordTooNew("schema " + schema.asText());
        }
    }

    RecordTooNew at(long where) {
        return new RecordTooNew(String.valueOf(getMessage()), where);
    }

    /** Where the record stands in its partition, if it was met there. */
    public long offset() {
        return offset;
    }
}
