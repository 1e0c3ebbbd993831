package org.charkoni.league.desk;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.TextId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.log.Codec;
import org.charkoni.contracts.log.Command;
import org.charkoni.contracts.log.Draft;
import org.charkoni.contracts.log.Log;
import org.charkoni.contracts.log.Topic;
import org.charkoni.contracts.log.Writer;
import org.charkoni.contracts.personal.Words;
import org.charkoni.contracts.refusal.Decision;
import org.charkoni.contracts.refusal.Refused;
import org.charkoni.http.access.Caller;
import org.charkoni.league.noticeboard.Audience;
import org.charkoni.league.noticeboard.NameBook;
import org.charkoni.league.store.Archive;
import org.charkoni.league.store.ClubStreams;
import org.charkoni.league.tournament.Tournament;
import org.jspecify.annotations.Nullable;

/** Writes to clubs' streams. A decision is made afresh, on the latest state, whenever a race is lost. */
@Singleton
class Scribe {
    /** A decision about one tournament, which may raise a refusal. */
    interface Decider {
        List<? extends LeagueEvent> decide(Tournament tournament, Draft draft);
    }

    private final Writer<LeagueEvent> writer;
    private final Archive archive;
    private final NameBook book;

    Scribe(Log log, ClubStreams streams, Archive archive, NameBook book) {
        this.writer = new Writer<>(Topic.LEAGUE, Codec.LEAGUE, log, streams, Clock.systemUTC());
        this.archive = archive;
        this.book = book;
    }

    /** An organiser's command about the club. */
    void write(Caller caller, ClubId club, Function<Draft, List<? extends LeagueEvent>> decide) {
        caller.requireOrganiser(club);
        append(caller.command(), club.value(), decide);
    }

    /** An organiser's command about a tournament. Returns the tournament with the command applied. */
    Tournament write(Caller caller, TournamentId id, Decider decider) {
        caller.requireOrganiser(archive.tournament(id).club());
        return append(caller.command(), Audience.of(caller), id, decider);
    }

    /** The same for a command that the arbiter may give too. */
    Tournament rule(Caller caller, TournamentId id, Decider decider) {
        caller.requireOfficial(archive.tournament(id).club());
        return append(caller.command(), Audience.of(caller), id, decider);
    }

    /** Checks no access: that is left to whoever calls it. */
    Tournament append(Command command, Audience audience, TournamentId id, Decider decider) {
        ClubId club = archive.tournament(id).club();
        return namingNames(audience, id, () -> {
            append(command, club.value(), draft -> decider.decide(archive.tournament(id), draft));
            return archive.tournament(id);
        });
    }

    /** Checks no access: that is left to whoever calls it. */
    void append(Command command, UUID stream, Function<Draft, List<? extends LeagueEvent>> decide) {
        writer.write(stream, command, draft -> Decision.of(() -> decide.apply(draft)));
    }

    /** Has a refusal name the entries and players that it speaks of. */
    <T> T namingNames(Audience audience, TournamentId id, Supplier<T> work) {
        try {
            return work.get();
        } catch (Refused refused) {
            throw withNames(refused, audience, archive.tournament(id).club(), List.of(id));
        }
    }

    Refused withNames(Refused refused, Audience audience, ClubId club, List<TournamentId> tournaments) {
        return book.spelledOut(
                        refused.refusal(),
                        archive.club(club),
                        tournaments.stream().map(archive::tournament).toList(),
                        audience)
                .raised();
    }

    static TextId reason(Draft draft, String typed) {
        return draft.cite("reason", Words.text("reason", typed));
    }

    /** A form's empty field is no reason. */
    static @Nullable TextId reasonIfGiven(Draft draft, @Nullable String typed) {
        return typed == null || typed.isBlank() ? null : reason(draft, typed);
    }
}
