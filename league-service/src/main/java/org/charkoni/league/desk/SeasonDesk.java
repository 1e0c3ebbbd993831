package org.charkoni.league.desk;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.id.SeasonId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.log.Draft;
import org.charkoni.contracts.refusal.Refused;
import org.charkoni.http.access.Caller;
import org.charkoni.league.club.Club;
import org.charkoni.league.noticeboard.Audience;
import org.charkoni.league.season.Closing;
import org.charkoni.league.season.Dates;
import org.charkoni.league.season.Drafting;
import org.charkoni.league.season.Opening;
import org.charkoni.league.season.Picks;
import org.charkoni.league.season.Season;
import org.charkoni.league.store.Archive;
import org.charkoni.league.tournament.Tournament;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Drafts, confirms and closes seasons. Each command returns the season with it applied. */
@Singleton
public class SeasonDesk {
    private final Scribe scribe;
    private final Archive archive;
    private final OutcomeClerk clerk;

    @Schema(description = "How to close a season. Entries are named only where they are level across a line.")
    public record Closure(
            @Schema(description = "Those of the tied entries that go up") @Nullable
            List<EntryId> promote,

            @Schema(description = "Those of the tied entries that go down") @Nullable
            List<EntryId> relegate,

            @Schema(description = "The next season's name; usually this one's, counted on", examples = "League 2028")
            @Nullable
            String nextName) {
        Picks picks() {
            return new Picks(
                    promote == null ? Set.of() : Set.copyOf(promote),
                    relegate == null ? Set.of() : Set.copyOf(relegate));
        }
    }

    @Schema(description = "A round's new date")
    public record RoundDate(
            @Schema(description = "It may fall before or after other rounds' dates")
            @JsonDeserialize(using = IsoDate.class)
            LocalDate date) {}

    SeasonDesk(Scribe scribe, Archive archive, OutcomeClerk clerk) {
        this.scribe = scribe;
        this.archive = archive;
        this.clerk = clerk;
    }

    public Season draft(Caller caller, ClubId club, NewSeason wanted) {
        SeasonId id = new SeasonId(caller.commandId().creates("season"));
        int seed = caller.commandId().creates("seed").hashCode();
        write(
                caller,
                archive.club(club).id(),
                List.of(),
                draft -> Drafting.draft(id, wanted.resolved(Integer.toUnsignedLong(seed)), archive.club(club)));
        return archive.season(id);
    }

    public Season amend(Caller caller, SeasonId id, SeasonChange change) {
        return write(
                caller, id, (season, draft) -> Drafting.amend(season, change.appliedTo(season.plan()), clubOf(season)));
    }

    public Season join(Caller caller, SeasonId id, int division, DivisionChoice.Team team) {
        return write(caller, id, (season, draft) -> Drafting.join(season, division, team.players(), clubOf(season)));
    }

    public Season leave(Caller caller, SeasonId id, int division, PlayerId player) {
        return write(caller, id, (season, draft) -> Drafting.leave(season, division, player, clubOf(season)));
    }

    public Season discard(Caller caller, SeasonId id) {
        return write(caller, id, (season, draft) -> Drafting.discard(season));
    }

    public Season confirm(Caller caller, SeasonId id) {
        return write(
                caller,
                id,
                (season, draft) -> Opening.confirm(
                        season, archive.seasonsOf(season.club()), clubOf(season), caller.commandId()::creates));
    }

    public Season date(Caller caller, SeasonId id, int division, int round, RoundDate wanted) {
        return write(caller, id, (season, draft) -> {
            Tournament tournament = archive.tournament(season.schedule(division).tournament());
            return Dates.set(season, division, tournament, round, wanted.date());
        });
    }

    public Season close(Caller caller, SeasonId id, Closure closure) {
        Season before = archive.season(id);
        caller.requireOrganiser(before.club());
        before.tournaments().forEach(clerk::catchUp);
        Closing.Next next = new Closing.Next(new SeasonId(caller.commandId().creates("season")), closure.nextName());
        return write(caller, id, (season, draft) -> Closing.close(season, divisions(season), closure.picks(), next));
    }

    public Season reopen(Caller caller, SeasonId id, Reason why) {
        return write(
                caller,
                id,
                (season, draft) -> Closing.reopen(
                        season,
                        archive.seasonsOf(season.club()),
                        divisions(season),
                        Scribe.reason(draft, why.reason())));
    }

    private Season write(Caller caller, SeasonId id, BiFunction<Season, Draft, List<? extends LeagueEvent>> decide) {
        Season season = archive.season(id);
        write(caller, season.club(), season.tournaments(), draft -> decide.apply(archive.season(id), draft));
        return archive.season(id);
    }

    /** A refusal names the players, and the entries of these tournaments, that it speaks of. */
    private void write(
            Caller caller,
            ClubId club,
            List<TournamentId> divisions,
            Function<Draft, List<? extends LeagueEvent>> decide) {
        try {
            scribe.write(caller, club, decide);
        } catch (Refused refused) {
            throw scribe.withNames(refused, Audience.of(caller), club, divisions);
        }
    }

    private List<Tournament> divisions(Season season) {
        return season.tournaments().stream().map(archive::tournament).toList();
    }

    private Club clubOf(Season season) {
        return archive.club(season.club());
    }
}
