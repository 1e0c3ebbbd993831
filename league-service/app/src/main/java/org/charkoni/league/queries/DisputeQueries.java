package org.charkoni.league.queries;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.stream.Stream;
import org.charkoni.contracts.access.Actor;
import org.charkoni.contracts.id.DisputeId;
import org.charkoni.contracts.id.TableId;
import org.charkoni.contracts.league.DisputeEvent.DisputeDecided;
import org.charkoni.contracts.league.DisputeEvent.Verdict;
import org.charkoni.league.tournament.Dispute;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Disputes with their texts. The caller checks who may read them. */
@Singleton
public class DisputeQueries {
    private final NameResolver nameResolver;

    @Schema(name = "Dispute", description = "A dispute at a table")
    public record DisputeView(
            @Schema(description = "Its id") DisputeId id,
            @Schema(description = "The table") TableId table,

            @Schema(description = "The version of the table's game that it points at") @Nullable
            Long version,

            @Schema(description = "Missing where the dispute is that the table's reports of its result differ")
            @Nullable
            String text,

            @Schema(description = "When it was opened") Instant at,
            @Schema(description = "Who opened it") Actor by,

            @Schema(description = "Missing while it is open") @Nullable
            DecisionView decision) {}

    @Schema(name = "DisputeDecision", description = "The arbiter's decision")
    public record DecisionView(
            @Schema(description = "Whether the dispute was right")
            Verdict verdict,

            @Schema(description = "Why") @Nullable String reason,

            @Schema(description = "The version of the game that is the ruling which followed") @Nullable
            Long ruling,

            @Schema(description = "The `number` in the table's history of the result which followed") @Nullable
            Integer correction,

            @Schema(description = "When it was made") Instant at,
            @Schema(description = "Who made it") Actor by) {}

    DisputeQueries(NameResolver nameResolver) {
        this.nameResolver = nameResolver;
    }

    public DisputeView view(Dispute dispute) {
        Dispute.Ruled ruled = dispute.ruled();
        var words = nameResolver.words(Stream.of(
                dispute.claim().text(), ruled == null ? null : ruled.decision().reason()));
        DecisionView decision = null;
        if (ruled != null) {
            DisputeDecided decided = ruled.decision();
            decision = new DecisionView(
                    decided.verdict(),
                    words.apply(decided.reason()),
                    decided.ruling(),
                    decided.correction(),
                    ruled.metadata().at(),
                    ruled.metadata().by());
        }
        return new DisputeView(
                dispute.id(),
                dispute.claim().table(),
                dispute.claim().gameVersion(),
                words.apply(dispute.claim().text()),
                dispute.opened().at(),
                dispute.opened().by(),
                decision);
    }
}
