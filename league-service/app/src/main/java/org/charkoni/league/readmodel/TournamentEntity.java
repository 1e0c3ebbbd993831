package org.charkoni.league.readmodel;

import jakarta.persistence.Entity;
import java.time.Instant;
import java.util.UUID;
import java.util.stream.Stream;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.league.Setup;
import org.charkoni.league.tournament.Tournament;
import org.charkoni.league.tournament.TournamentSettings;
import org.charkoni.league.tournament.TournamentSummary;
import org.jspecify.annotations.Nullable;

/** A tournament, as a list shows it. */
@Entity(name = "Tournament")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
public class TournamentEntity extends CompetitionRow {
    public String status;
    public String variant;
    public int entryCount;
    public int roundsPublished;
    public @Nullable Integer roundsPlanned;
    public int currentRound;
    public @Nullable UUID groupOf;
    public UUID[] groups;

    /** As JSON. */
    public String setup;

    public String searchKey;
    public Instant updatedAt;

    public void update(TournamentSummary summary, long created) {
        TournamentId whole = summary.settings().groupOf();
        name = Columns.text(summary.setup().name());
        status = summary.status().keyword();
        variant = summary.setup().terms().variant();
        entryCount = summary.entryCount();
        roundsPublished = summary.roundsPublished();
        roundsPlanned = summary.roundsPlanned();
        currentRound = summary.currentRound();
        groupOf = whole == null ? null : whole.value();
        groups = Columns.uuids(summary.settings().groups());
        setup = Columns.json(summary.setup());
        searchKey = Columns.searchKey(name);
        createdVersion = created;
        updatedAt = summary.updatedAt();
    }

    public TournamentSummary summary() {
        Tournament.Status stage = Columns.keyword(Tournament.Status.class, status);
        TournamentSettings settings = new TournamentSettings(
                Columns.parse(setup, Setup.class),
                groupOf == null ? null : new TournamentId(groupOf),
                Stream.of(groups).map(TournamentId::new).toList(),
                stage == Tournament.Status.FINISHED);
        return new TournamentSummary(
                new TournamentId(id),
                clubId(),
                settings,
                stage,
                entryCount,
                roundsPublished,
                roundsPlanned,
                currentRound,
                updatedAt);
    }
}
