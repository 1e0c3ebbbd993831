package org.charkoni.league.player;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.league.player.PlayedTable.Side;

/** Every table that one player has sat at, oldest first. */
public record Career(PlayerId player, List<PlayedTable> sittings) {

    /** A table that has a result, from the player's side of it. */
    public record Appearance(
            PlayedTable sitting, Side own, Verdict verdict, List<PlayerId> partners, List<PlayerId> opponents) {}

    /** The player's games against, or with, one other. */
    public record Acquaintance(PlayerId other, Balance balance) {}

    public static Career of(PlayerId player, List<PlayedTable> ofTheClub) {
        return new Career(
                player,
                ofTheClub.stream()
                        .filter(sitting -> sitting.sideOf(player).isPresent())
                        .toList());
    }

    public List<Appearance> results() {
        return sittings.stream()
                .filter(PlayedTable::decided)
                .map(this::appearance)
                .toList();
    }

    public Balance balance() {
        return Balance.of(results().stream().map(Appearance::verdict).toList());
    }

    /** Most often met first. At a table of several sides, each pair is a game of two, won by the better place. */
    public List<Acquaintance> opponents() {
        return acquaintances(game -> {
            Map<PlayerId, Verdict> against = new LinkedHashMap<>();
            for (Side other : game.sitting().placed()) {
                if (!other.has(player)) {
                    other.players().forEach(opponent -> against.put(opponent, between(game.own(), other)));
                }
            }
            return against;
        });
    }

    /** Most often partnered first. */
    public List<Acquaintance> partners() {
        return acquaintances(game ->
                game.partners().isEmpty() ? Map.of() : Map.of(game.partners().get(0), game.verdict()));
    }

    /** The seats that the player has held in each game that the game service keeps. */
    public Map<GameId, List<Seat>> seats() {
        Map<GameId, List<Seat>> seats = new HashMap<>();
        for (PlayedTable sitting : sittings) {
            if (sitting.game() != null) {
                seats.put(sitting.game(), sitting.seatsOf(player));
            }
        }
        return seats;
    }

    private List<Acquaintance> acquaintances(Function<Appearance, Map<PlayerId, Verdict>> met) {
        Map<PlayerId, List<Verdict>> verdicts = new LinkedHashMap<>();
        for (Appearance game : results()) {
            if (game.own().place() != null && game.sitting().wasPlayed()) {
                met.apply(game)
                        .forEach((other, verdict) -> verdicts.computeIfAbsent(other, first -> new ArrayList<>())
                                .add(verdict));
            }
        }
        return verdicts.entrySet().stream()
                .map(other -> new Acquaintance(other.getKey(), Balance.of(other.getValue())))
                .sorted(Comparator.comparingInt(other -> -other.balance().played()))
                .toList();
    }

    private Appearance appearance(PlayedTable sitting) {
        Side own = sitting.sideOf(player).orElseThrow();
        return new Appearance(
                sitting,
                own,
                verdict(sitting, own),
                own.players().stream().filter(other -> !other.equals(player)).toList(),
                sitting.sides().stream()
                        .filter(side -> !side.has(player))
                        .flatMap(side -> side.players().stream())
                        .toList());
    }

    private static Verdict verdict(PlayedTable sitting, Side own) {
        if (own.place() == null) {
            return Verdict.FORFEITED;
        }
        if (sitting.placed().size() == 1) {
            return Verdict.WALKOVER;
        }
        if (own.place() > 1) {
            return Verdict.LOST;
        }
        long winners = sitting.placed().stream()
                .filter(side -> Objects.equals(side.place(), 1))
                .count();
        return winners == 1 ? Verdict.WON : Verdict.DRAWN;
    }

    private static Verdict between(Side own, Side other) {
        int order = Objects.requireNonNull(own.place()).compareTo(Objects.requireNonNull(other.place()));
        if (order == 0) {
            return Verdict.DRAWN;
        }
        return order < 0 ? Verdict.WON : Verdict.LOST;
    }
}
