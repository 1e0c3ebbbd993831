package org.charkoni.league.commands;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import org.charkoni.contracts.id.TableId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.http.access.Caller;
import org.charkoni.league.pairing.Pairing;
import org.charkoni.league.process.OutcomeRecorder;
import org.charkoni.league.queries.Audience;
import org.charkoni.league.store.Aggregates;
import org.charkoni.league.tournament.RoundDecider;
import org.charkoni.league.tournament.RoundDecider.Proposal;
import org.charkoni.league.tournament.Tournament;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Pairs, starts and unpairs rounds. */
@Singleton
public class RoundCommands {
    private final ClubCommandHandler handler;
    private final Aggregates aggregates;
    private final OutcomeRecorder outcomeRecorder;

    /** A tournament with a new round, and the repeated meetings in that round which could not be avoided. */
    public record Paired(Tournament tournament, List<Pairing.Repeat> repeats) {}

    public record RoundStart(
            @Schema(description = "The time limit; usually the tournament's `roundMinutes`") @Nullable
            Integer minutes) {}

    RoundCommands(ClubCommandHandler handler, Aggregates aggregates, OutcomeRecorder outcomeRecorder) {
        this.handler = handler;
        this.aggregates = aggregates;
        this.outcomeRecorder = outcomeRecorder;
    }

    /** What {@link #publish} would do. Changes nothing. */
    public Paired preview(Caller caller, TournamentId id, NewRound round) {
        caller.requireOrganiser(aggregates.tournament(id).club());
        outcomeRecorder.catchUp(id);
        return handler.namingNames(
                Audience.of(caller),
                id,
                () -> aggregates.freshIfRefused(() -> {
                    Tournament tournament = aggregates.tournament(id);
                    Proposal proposal = propose(caller, tournament, round);
                    return new Paired(proposal.appliedTo(tournament), proposal.repeats());
                }));
    }

    public Paired publish(Caller caller, TournamentId id, NewRound round) {
        outcomeRecorder.catchUp(id);
        List<Pairing.Repeat> repeats = new ArrayList<>();
        Tournament published = handler.write(caller, id, (tournament, attempt) -> {
            Proposal proposal = propose(caller, tournament, round);
            repeats.clear();
            repeats.addAll(proposal.repeats());
            return List.of(proposal.round());
        });
        return new Paired(published, repeats);
    }

    public Tournament start(Caller caller, TournamentId id, int number, RoundStart start) {
        return handler.write(
                caller,
                id,
                (tournament, attempt) -> RoundDecider.start(tournament, number, start.minutes(), attempt.at()));
    }

    public Tournament callTime(Caller caller, TournamentId id, int number) {
        outcomeRecorder.catchUp(id);
        return handler.rule(caller, id, (tournament, attempt) -> RoundDecider.callTime(tournament, number));
    }

    public void unpair(Caller caller, TournamentId id, int number) {
        outcomeRecorder.catchUp(id);
        handler.write(caller, id, (tournament, attempt) -> RoundDecider.unpair(tournament, number));
    }

    private static Proposal propose(Caller caller, Tournament tournament, NewRound round) {
        return RoundDecider.propose(
                tournament,
                round.number(),
                round.handMade(),
                table -> new TableId(caller.commandId().creates("table " + table)));
    }
}
