package org.charkoni.league.rating;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.league.club.Club;
import org.charkoni.league.player.Sitting;
import org.charkoni.league.player.Sitting.Side;
import org.charkoni.league.rating.PlackettLuce.Team;
import org.charkoni.league.tournament.Entry;

/** The ratings in one family of games. They are never incremented: any change of a result makes them afresh. */
public final class Ratings {
    /** A player's rating after one game. */
    public record Step(Sitting game, Rating rating) {}

    /** One line of the rating list. Equal ratings share a rank. */
    public record Ranked(int rank, PlayerId player, Rating rating, int games) {}

    private final Map<PlayerId, List<Step>> histories = new HashMap<>();

    private Ratings() {}

    /** Rates the tables that were really played, in the order given. */
    public static Ratings of(List<Sitting> sittings) {
        Ratings ratings = new Ratings();
        sittings.stream().filter(Sitting::wasPlayed).forEach(ratings::rate);
        return ratings;
    }

    private void rate(Sitting game) {
        List<Side> sides = game.placed();
        List<List<Rating>> after = PlackettLuce.STANDARD.rate(sides.stream()
                .map(side -> new Team(
                        side.players().stream().map(this::ratingOf).toList(), Objects.requireNonNull(side.place())))
                .toList());
        for (int side = 0; side < sides.size(); side++) {
            List<PlayerId> players = sides.get(side).players();
            for (int member = 0; member < players.size(); member++) {
                histories
                        .computeIfAbsent(players.get(member), player -> new ArrayList<>())
                        .add(new Step(game, after.get(side).get(member)));
            }
        }
    }

    public Rating ratingOf(PlayerId player) {
        List<Step> steps = histories.get(player);
        return steps == null ? Rating.NEW : steps.get(steps.size() - 1).rating();
    }

    /** Oldest first. */
    public List<Step> historyOf(PlayerId player) {
        return List.copyOf(histories.getOrDefault(player, List.of()));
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
            rows.add(new Ranked(
                    rank,
                    player,
                    ratingOf(player),
                    Objects.requireNonNull(histories.get(player)).size()));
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
