package org.charkoni.league.desk;

import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.league.Sitter;
import org.charkoni.contracts.league.TableEvent;
import org.charkoni.contracts.league.TournamentEvent;
import org.charkoni.http.access.Caller;
import org.charkoni.league.club.Club;
import org.charkoni.league.noticeboard.Annals;
import org.charkoni.league.player.Sitting;
import org.charkoni.league.rating.Ratings;
import org.charkoni.league.store.Archive;
import org.charkoni.league.store.Keyrings;
import org.charkoni.league.tournament.Entering;
import org.charkoni.league.tournament.Substituting;
import org.charkoni.league.tournament.Tournament;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Takes entries, and deals with late arrivals, no-shows, byes and substitutes. */
@Singleton
public class EntryDesk {
    private final Scribe scribe;
    private final Archive archive;
    private final OutcomeClerk clerk;
    private final Annals annals;
    private final Keyrings keyrings;

    public record NewEntry(
            @Schema(description = "One player, or two for a pair")
            List<PlayerId> players,

            @Schema(description = "Entries with a seed go ahead of the rest, which stay in order of entry") @Nullable
            Integer seed) {}

    public record NewSeeding(
            @Schema(description = "The top seeds, best first. The rest follow in order of entry.")
            List<EntryId> entries) {}

    public record Withdrawal(@Nullable String reason) {}

    public record ByeRequest(
            int round,

            @Schema(description = "Usually what the scoring gives for a bye") @Nullable
            BigDecimal points) {}

    public record NewSubstitute(
            int round,

            @Schema(description = "Who sits in. Naming the member themself takes a substitution back.")
            PlayerId player,

            @Schema(description = "Which member of a pair sits out") @Nullable
            PlayerId replaces) {}

    EntryDesk(Scribe scribe, Archive archive, OutcomeClerk clerk, Annals annals, Keyrings keyrings) {
        this.keyrings = keyrings;
        this.scribe = scribe;
        this.archive = archive;
        this.clerk = clerk;
        this.annals = annals;
    }

    public EntryId enter(Caller caller, TournamentId id, NewEntry wanted) {
        EntryId entry = new EntryId(caller.commandId().creates("entry"));
        scribe.write(
                caller,
                id,
                (tournament, draft) -> Entering.enter(
                        tournament, archive.club(tournament.club()), entry, wanted.players(), wanted.seed()));
        return entry;
    }

    public void remove(Caller caller, TournamentId id, EntryId entry) {
        scribe.write(caller, id, (tournament, draft) -> Entering.remove(tournament, entry));
    }

    public Tournament seed(Caller caller, TournamentId id, NewSeeding seeding) {
        return scribe.write(caller, id, (tournament, draft) -> Entering.seed(tournament, seeding.entries()));
    }

    /** By the club's ratings in the tournament's family of games, as they are now. */
    public Tournament seedByRating(Caller caller, TournamentId id) {
        return scribe.write(caller, id, (tournament, draft) -> {
            Annals.Edition now = annals.of(tournament.club());
            Ratings ratings = now.ratings(Sitting.Occasion.of(tournament).family());
            return Entering.seed(
                    tournament, ratings.seeding(tournament.entries().seeded(), now.club()));
        });
    }

    public Tournament withdraw(Caller caller, TournamentId id, EntryId entry, Withdrawal withdrawal) {
        clerk.catchUp(id);
        return scribe.write(
                caller,
                id,
                (tournament, draft) ->
                        Entering.withdraw(tournament, entry, Scribe.reasonIfGiven(draft, withdrawal.reason())));
    }

    public Tournament bringBack(Caller caller, TournamentId id, EntryId entry) {
        return scribe.write(caller, id, (tournament, draft) -> Entering.bringBack(tournament, entry));
    }

    public Tournament requestBye(Caller caller, TournamentId id, EntryId entry, ByeRequest bye) {
        return scribe.write(
                caller, id, (tournament, draft) -> Entering.requestBye(tournament, entry, bye.round(), bye.points()));
    }

    public void cancelBye(Caller caller, TournamentId id, EntryId entry, int round) {
        scribe.write(caller, id, (tournament, draft) -> Entering.cancelBye(tournament, entry, round));
    }

    public Tournament substitute(Caller caller, TournamentId id, EntryId entry, NewSubstitute wanted) {
        clerk.catchUp(id);
        return scribe.write(caller, id, (tournament, draft) -> {
            Club club = archive.club(tournament.club());
            List<TournamentEvent> seating = Substituting.substitute(
                    tournament, club, entry, wanted.round(), wanted.replaces(), wanted.player());
            List<LeagueEvent> events = new ArrayList<>(seating);
            for (TournamentEvent event : seating) {
                if (event instanceof TableEvent.TableReseated reseated) {
                    List<Sitter> before =
                            tournament.rounds().table(reseated.table()).plan().sitters();
                    events.addAll(keyrings.of(club.id().value())
                            .afterReseating(reseated.table(), before, reseated.sitters()));
                }
            }
            return events;
        });
    }
}
