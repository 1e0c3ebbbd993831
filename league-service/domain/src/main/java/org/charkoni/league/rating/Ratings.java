package org.charkoni.league.rating;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.league.club.Club;
import org.charkoni.league.player.PlayedTable;
import org.charkoni.league.player.PlayedTable.Side;
import org.charkoni.league.rating.PlackettLuce.Team;
import org.charkoni.league.tournament.Entry;
import org.pcollections.ConsPStack;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;
import org.pcollections.PStack;

/** The ratings in one family of games, after some of its tables. Immutable: a corrected result is never undone, but rated again. */
public final class Ratings {
    /** A player's rating after one game. */
    public record Step(PlayedTable game, Rating rating) {}

    /** One line of the rating list. Equal ratings share a rank. */
    public record Ranked(int rank, PlayerId player, Rating rating, int games) {}

    public static final Ratings NONE = new Ratings(HashTreePMap.empty());

    /** Newest first, so that later ratings share the steps of earlier ones. */
    private final PMap<PlayerId, PStack<Step>> histories;

    private Ratings(PMap<PlayerId, PStack<Step>> histories) {
        this.histories = histories;
    }

    /** Goes on to rate the tables that were really played, in the order given. */
    public Ratings after(List<PlayedTable> sittings) {
        Ratings ratings = this;
        for (PlayedTable sitting : sittings) {
            ratings = sitting.wasPlayed() ? ratings.after(sitting) : ratings;
        }
        return ratings;
    }

    private Ratings after(PlayedTable game) {
        List<Side> sides = game.placed();
        List<List<Rating>> after = PlackettLuce.STANDARD.rate(sides.stream()
                .map(side -> new Team(
                        side.players().stream().map(this::ratingOf).toList(), Objects.requireNonNull(side.place())))
                .toList());
        PMap<PlayerId, PStack<Step>> longer = histories;
        for (int side = 0; side < sides.size(); side++) {
            List<PlayerId> players = sides.get(side).players();
            for (int member = 0; member < players.size(); member++) {
                PlayerId player = players.get(member);
                longer = longer.plus(
                        player,
                        steps(player).plus(new Step(game, after.get(side).get(member))));
            }
        }
        return new Ratings(longer);
    }

    private Rating ratingOf(PlayerId player) {
        PStack<Step> steps = steps(player);
        return steps.isEmpty() ? Rating.NEW : steps.get(0).rating();
    }

    /** Oldest first. */
    public List<Step> historyOf(PlayerId player) {
        List<Step> steps = new ArrayList<>(steps(player));
        Collections.reverse(steps);
        return steps;
    }

    private PStack<Step> steps(PlayerId player) {
        return Objects.requireNonNullElse(histories.get(player), ConsPStack.empty());
    }

    /** Everybody with a rated game, best first, and then in the order in which they joined the club. */
    public List<Ranked> ranking(Club club) {
        List<PlayerId> best = club.players().keySet().stream()
                .filter(histories::containsKey)
                .sorted(Comparator.comparingDouble(this::ordinalOf).reversed())
                .toList();
        List<Ranked> rows = new ArrayList<>();
        int rank = 1;
        for (PlayerId player : best) {
            if (ordinalOf(player) < ordinalOf(best.get(rank - 1))) {
                rank = rows.size() + 1;
            }
            rows.add(new Ranked(rank, player, ratingOf(player), steps(player).size()));
        }
        return rows;
    }

    /** Best first. A pair has the mean of its two ratings, and level entries keep their order. */
    public List<EntryId> seeding(List<Entry> entries, Club club) {
        Comparator<Entry> byRating = Comparator.comparingDouble(entry -> entry.players().stream()
                .map(club::canonical)
                .mapToDouble(this::ordinalOf)
                .average()
                .orElseThrow());
        return entries.stream().sorted(byRating.reversed()).map(Entry::id).toList();
    }

    private double ordinalOf(PlayerId player) {
        return ratingOf(player).ordinal();
    }
}
