package org.charkoni.games.api;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.UUID;
import org.charkoni.contracts.access.Actor;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.log.Envelope;
import org.charkoni.games.store.GameRecords;
import org.charkoni.games.store.Store;
import org.charkoni.games.store.StoredRecord;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(
        name = "GameRecord",
        description = "One accepted record: what somebody did, and all that followed from it",
        requiredProperties = {"schema", "stream", "version", "prev", "hash", "commandId", "at", "by", "events"})
public record RecordView(
        int schema,
        @Schema(description = "The game's id") UUID stream,
        long version,

        @Schema(description = "The hash of the record before")
        Hash prev,

        @Schema(description = "The SHA-256 of this record's stored bytes")
        Hash hash,

        String commandId,
        Instant at,
        Actor by,

        @Schema(
                type = SchemaType.ARRAY,
                implementation = Object.class,
                description = "As they were written, each an object with a `type`")
        JsonNode events) {

    static RecordView of(StoredRecord stored) {
        Envelope<GameEvent> record = GameRecords.CODEC.decodeAccepted(stored.bytes());
        return new RecordView(
                record.schema(),
                record.stream(),
                record.version(),
                record.prev(),
                stored.hash(),
                record.commandId().text(),
                record.at(),
                record.by(),
                Store.fromJson(stored.bytes(), JsonNode.class).path("events"));
    }
}
