package org.charkoni.deploy.audit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.league.TableEvent;
import org.charkoni.contracts.league.TournamentEvent;
import org.charkoni.contracts.log.Envelope;
import org.charkoni.contracts.refusal.DoesNotFit;
import org.charkoni.contracts.refusal.Refused;
import org.charkoni.league.club.EventMetadata;
import org.charkoni.league.tournament.Tournament;

/** Replays as many tournaments as there is room for. Any more are left out, for another pass. */
final class TournamentReplays {

    private static final int MAX_EVENTS = 100_000;

    private final Predicate<TournamentId> wanted;
    private final NotedOutcomes outcomes;
    private final Map<TournamentId, Tournament> replayed = new LinkedHashMap<>();
    private final List<AuditFinding> misfits = new ArrayList<>();
    private long events;
    private boolean leftSomeOut;

    TournamentReplays(Predicate<TournamentId> wanted, NotedOutcomes outcomes) {
        this.wanted = wanted;
        this.outcomes = outcomes;
    }

    void take(Envelope<LeagueEvent> record) {
        EventMetadata metadata =
                new EventMetadata(new ClubId(record.stream()), record.version(), record.at(), record.by());
        Map<TournamentId, List<TournamentEvent>> byTournament = new LinkedHashMap<>();
        for (LeagueEvent event : record.events()) {
            if (event instanceof TournamentEvent own && wanted.test(own.tournament())) {
                byTournament
                        .computeIfAbsent(own.tournament(), id -> new ArrayList<>())
                        .add(own);
            }
        }
        byTournament.forEach((id, ownEvents) -> {
            if (replayed.containsKey(id) || events < MAX_EVENTS) {
                apply(id, ownEvents, metadata);
            } else {
                leftSomeOut = true;
            }
        });
    }

    Collection<Tournament> replayed() {
        return replayed.values();
    }

    List<AuditFinding> misfits() {
        return misfits;
    }

    boolean leftSomeOut() {
        return leftSomeOut;
    }

    /** As in the league service, a record that does not fit is passed over whole. */
    private void apply(TournamentId id, List<TournamentEvent> ownEvents, EventMetadata metadata) {
        Tournament tournament = replayed.get(id);
        try {
            for (TournamentEvent event : ownEvents) {
                if (tournament != null && event instanceof TableEvent.OutcomeNoted noted) {
                    outcomes.check(tournament, noted);
                }
                tournament = Tournament.evolve(tournament, event, metadata);
            }
            replayed.put(id, Objects.requireNonNull(tournament));
            events += ownEvents.size();
        } catch (DoesNotFit | Refused misfit) {
            String detail =
                    "Record %d of its club does not fit it: %s".formatted(metadata.version(), misfit.getMessage());
            misfits.add(new AuditFinding("misfit", metadata.club(), id, null, metadata.version(), detail));
        }
    }
}
