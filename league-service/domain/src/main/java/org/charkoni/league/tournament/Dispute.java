package org.charkoni.league.tournament;

import org.charkoni.contracts.id.DisputeId;
import org.charkoni.contracts.league.DisputeEvent.DisputeDecided;
import org.charkoni.contracts.league.DisputeEvent.DisputeOpened;
import org.charkoni.league.club.EventMetadata;
import org.jspecify.annotations.Nullable;

/** A dispute at a table, and its decision once it has one. */
public record Dispute(
        DisputeOpened claim, EventMetadata opened, @Nullable Ruled ruled) {
    /** The decision, and who made it when. */
    public record Ruled(DisputeDecided decision, EventMetadata metadata) {}

    public DisputeId id() {
        return claim.dispute();
    }

    public boolean isOpen() {
        return ruled == null;
    }
}
