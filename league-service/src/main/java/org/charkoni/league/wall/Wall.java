package org.charkoni.league.wall;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.league.noticeboard.Audience;
import org.charkoni.league.noticeboard.CardView;
import org.charkoni.league.noticeboard.DivisionBoard;
import org.charkoni.league.noticeboard.NameBook;
import org.charkoni.league.noticeboard.Names;
import org.charkoni.league.noticeboard.RoundBoard;
import org.charkoni.league.noticeboard.RoundView;
import org.charkoni.league.noticeboard.StandingsBoard;
import org.charkoni.league.noticeboard.StandingsView;
import org.charkoni.league.pairing.Pairings;
import org.charkoni.league.season.Season;
import org.charkoni.league.store.Archive;
import org.charkoni.league.tournament.Entries;
import org.charkoni.league.tournament.Tournament;
import org.jspecify.annotations.Nullable;

/** Reads a tournament for its pages, by public names only. */
@Singleton
class Wall {
    /** The pages of a tournament that its tabs lead to. */
    enum Tab {
        STANDINGS,
        PAIRINGS,
        CROSSTABLE,
        BRACKET
    }

    /** A tournament's place in a season. */
    private record Division(Season season, int number) {}

    private final Archive archive;
    private final NameBook book;
    private final StandingsBoard standings;
    private final DivisionBoard divisions;
    private final RoundBoard rounds;

    Wall(Archive archive, NameBook book, StandingsBoard standings, DivisionBoard divisions, RoundBoard rounds) {
        this.archive = archive;
        this.book = book;
        this.standings = standings;
        this.divisions = divisions;
        this.rounds = rounds;
    }

    Heading heading(Tournament tournament, Tab shown) {
        List<Link> trail = new ArrayList<>(List.of(Link.to(archive.club(tournament.club()))));
        division(tournament).ifPresent(division -> trail.add(Link.to(division.season())));
        TournamentId whole = tournament.charter().groupOf();
        if (whole != null) {
            trail.add(Link.to(archive.tournament(whole)));
        }
        List<Link> tabs = Stream.of(Tab.values())
                .filter(tab -> tab != Tab.BRACKET
                        || Pairings.isKnockout(tournament.setup().format()))
                .map(tab -> {
                    String word = tab.name().toLowerCase(Locale.ROOT);
                    String path = Link.path(tournament.id()) + (tab == Tab.STANDINGS ? "" : "/" + word);
                    return new Link(Wording.words(word), path, tab == shown);
                })
                .toList();
        return new Heading(tournament.club(), tournament.setup().name(), Facts.of(tournament), trail, tabs);
    }

    Ladder ladder(Tournament tournament) {
        return division(tournament)
                .map(division -> ladder(division.season(), division.number()))
                .orElseGet(() -> Ladder.of(standings(tournament)));
    }

    Ladder ladder(Season season, int division) {
        return Ladder.of(divisions.standings(season, division, Audience.PUBLIC));
    }

    Explanation explanation(Tournament tournament, EntryId entry) {
        CardView card = standings.card(tournament.id(), entry, StandingsBoard.Moment.NOW, Audience.PUBLIC);
        return Explanation.of(archive.club(tournament.club()), standings(tournament), card);
    }

    Sheet sheet(Tournament tournament, int number) {
        RoundView round = rounds.round(tournament, number, Audience.PUBLIC);
        String date = division(tournament)
                .map(division -> division.season().schedule(division.number()).dates())
                .filter(dates -> number <= dates.size())
                .map(dates -> Wording.day(dates.get(number - 1)))
                .orElse("");
        Entries entries = tournament.entries();
        Names names = book.ofEntries(
                tournament,
                round.byes().stream().map(bye -> entries.get(bye.entry())).toList(),
                Audience.PUBLIC);
        return Sheet.of(round, date, entry -> names.listed(entries.get(entry).players()), tournament);
    }

    /** Null before the first round. */
    @Nullable
    Sheet currentSheet(Tournament tournament) {
        int number = CurrentRound.of(tournament);
        return number == 0 ? null : sheet(tournament, number);
    }

    Function<EntryId, String> names(Tournament tournament) {
        Names names = book.ofField(tournament, Audience.PUBLIC);
        return entry -> names.of(tournament.entries().get(entry).players());
    }

    private StandingsView standings(Tournament tournament) {
        return standings.standings(tournament.id(), StandingsBoard.Moment.NOW, null, Audience.PUBLIC);
    }

    private Optional<Division> division(Tournament tournament) {
        return archive.seasonsOf(tournament.club()).stream()
                .map(season -> new Division(season, season.tournaments().indexOf(tournament.id()) + 1))
                .filter(division -> division.number() > 0)
                .findFirst();
    }
}
