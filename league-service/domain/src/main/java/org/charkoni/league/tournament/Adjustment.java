package org.charkoni.league.tournament;

import java.math.BigDecimal;
import org.charkoni.contracts.id.AdjustmentId;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.TextId;
import org.charkoni.league.club.EventMetadata;

/** Points given or taken by the organiser, which count from the standings after {@code round}. */
public record Adjustment(
        AdjustmentId id, EntryId entry, BigDecimal points, int round, TextId reason, EventMetadata made) {}
