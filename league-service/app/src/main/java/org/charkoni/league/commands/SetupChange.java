package org.charkoni.league.commands;

import java.util.List;
import org.charkoni.contracts.league.Setup;
import org.charkoni.contracts.league.TieBreak;
import org.charkoni.contracts.personal.TextChecks;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "The settings to change. Each replaces the old one whole; those left out stay.")
public record SetupChange(
        @Nullable String name,
        @Nullable FormatChoice format,
        @Nullable ScoringChoice scoring,
        @Nullable List<TieBreak> tieBreaks,
        @Nullable Integer roundMinutes,
        @Nullable Integer protestMinutes) {
    Setup appliedTo(Setup old) {
        return new Setup(
                name == null ? old.name() : TextChecks.name("name", name),
                old.terms(),
                old.entriesPerTable(),
                format == null ? old.format() : format.resolved(old.entriesPerTable()),
                scoring == null
                        ? old.scoring()
                        : scoring.resolved(old.scoring().places().size()),
                tieBreaks == null ? old.tieBreaks() : tieBreaks,
                roundMinutes == null ? old.roundMinutes() : roundMinutes,
                protestMinutes == null ? old.protestMinutes() : protestMinutes,
                old.seed());
    }
}
