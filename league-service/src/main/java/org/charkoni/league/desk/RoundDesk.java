package org.charkoni.league.desk;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import org.charkoni.contracts.id.TableId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.http.access.Caller;
import org.charkoni.league.noticeboard.Audience;
import org.charkoni.league.pairing.Pairing;
import org.charkoni.league.store.Archive;
import org.charkoni.league.tournament.Publishing;
import org.charkoni.league.tournament.Publishing.Proposal;
import org.charkoni.league.tournament.Tournament;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Pairs, starts and unpairs rounds. */
@Singleton
public class RoundDesk {
    private final Scribe scribe;
    private final Archive archive;
    private final OutcomeClerk clerk;

    /** A tournament with a new round, and the repeated meetings in that round which could not be avoided. */
    public record Paired(Tournament tournament, List<Pairing.Repeat> repeats) {}

    public record RoundStart(
            @Schema(description = "The time limit; usually the tournament's `roundMinutes`") @Nullable
            Integer minutes) {}

    RoundDesk(Scribe scribe, Archive archive, OutcomeClerk clerk) {
        this.scribe = scribe;
        this.archive = archive;
        this.clerk = clerk;
    }

    /** What {@link #publish} would do. Changes nothing. */
    public Paired preview(Caller caller, TournamentId id, NewRound round) {
        caller.requireOrganiser(archive.tournament(id).club());
        clerk.catchUp(id);
        return scribe.namingNames(
                Audience.of(caller),
                id,
                () -> archive.freshIfRefused(() -> {
                    Tournament tournament = archive.tournament(id);
                    Proposal proposal = propose(caller, tournament, round);
                    return new Paired(proposal.appliedTo(tournament), proposal.repeats());
                }));
    }

    public Paired publish(Caller caller, TournamentId id, NewRound round) {
        clerk.catchUp(id);
        List<Pairing.Repeat> repeats = new ArrayList<>();
        Tournament published = scribe.write(caller, id, (tournament, draft) -> {
            Proposal proposal = propose(caller, tournament, round);
            repeats.clear();
            repeats.addAll(proposal.repeats());
            return List.of(proposal.round());
        });
        return new Paired(published, repeats);
    }

    public Tournament start(Caller caller, TournamentId id, int number, RoundStart start) {
        return scribe.write(
                caller, id, (tournament, draft) -> Publishing.start(tournament, number, start.minutes(), draft.at()));
    }

    public Tournament callTime(Caller caller, TournamentId id, int number) {
        clerk.catchUp(id);
        return scribe.rule(caller, id, (tournament, draft) -> Publishing.callTime(tournament, number));
    }

    public void unpair(Caller caller, TournamentId id, int number) {
        clerk.catchUp(id);
        scribe.write(caller, id, (tournament, draft) -> Publishing.unpair(tournament, number));
    }

    private static Proposal propose(Caller caller, Tournament tournament, NewRound round) {
        return Publishing.propose(
                tournament,
                round.number(),
                round.handMade(),
                table -> new TableId(caller.commandId().creates("table " + table)));
    }
}
