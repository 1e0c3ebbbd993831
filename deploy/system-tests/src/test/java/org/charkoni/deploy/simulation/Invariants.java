package org.charkoni.deploy.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.game.Reasoned;
import org.charkoni.contracts.game.SeatResult;
import org.charkoni.contracts.id.TableId;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.league.Placing;
import org.charkoni.contracts.league.TableEvent.OutcomeNoted;
import org.charkoni.contracts.log.Accepted;
import org.charkoni.contracts.log.CommandId;
import org.charkoni.contracts.log.Envelope;
import org.charkoni.contracts.log.Head;
import org.charkoni.contracts.log.Topic;
import org.charkoni.games.game.GameStatus;
import org.charkoni.league.tournament.Result;
import org.charkoni.league.tournament.StandingsInput;
import org.charkoni.league.tournament.Table;
import org.charkoni.league.tournament.Tournament;

/** What must hold of a cluster once it has settled, whatever went wrong in it. */
record Invariants(SimulatedCluster cluster) {
    void check() {
        everyAnswerStands();
        everyStreamIsOneChain(cluster.witness.games);
        everyStreamIsOneChain(cluster.witness.club);
        everyReaderAgrees();
        everyOutcomeIsNotedOnce();
        SimulatedCluster.tables(SimulatedTournament.seenBy(cluster.witness)).forEach(this::followsItsGame);
        everyReasonIsInTheLog();
    }

    private void everyAnswerStands() {
        for (ClientCommand order : cluster.orders) {
            List<Long> inLog = (order.topic == Topic.GAMES ? cluster.witness.games : cluster.witness.club)
                    .versionsOf(order.stream, order.command.id());
            if (!order.answers.isEmpty()) {
                assertThat(inLog)
                        .as("an answered command is there once")
                        .hasSize(1)
                        .isEqualTo(List.copyOf(order.answers));
            }
            // Every instance runs a task under one id, so another may carry out what this one was refused.
            if (order.refused && order.command.id().text().startsWith("command-")) {
                assertThat(inLog).as("a refused command is not there").isEmpty();
            }
        }
    }

    private static void everyStreamIsOneChain(SimulatedStore<?, ?> store) {
        for (UUID stream : store.streams()) {
            Head before = Head.EMPTY;
            Set<CommandId> commands = new HashSet<>();
            for (Accepted<?> record : store.records(stream)) {
                Envelope<?> envelope = record.envelope();
                boolean follows = envelope.version() == before.version() + 1
                        && envelope.prev().equals(before.hash());
                assertThat(follows).as("a stream is one chain").isTrue();
                assertThat(envelope.at().isBefore(before.at()))
                        .as("time runs backwards")
                        .isFalse();
                assertThat(commands.add(envelope.commandId()))
                        .as("no command is there twice")
                        .isTrue();
                before = record.head();
            }
        }
    }

    private void everyReaderAgrees() {
        Tournament cup = SimulatedTournament.seenBy(cluster.witness);
        for (Replica replica : cluster.replicas) {
            assertThat(replica.games.heads()).as("readers agree on the games").isEqualTo(cluster.witness.games.heads());
            assertThat(replica.club.heads()).as("readers agree on the club").isEqualTo(cluster.witness.club.heads());
            assertThat(SimulatedTournament.seenBy(replica))
                    .as("readers agree on the tournament")
                    .isEqualTo(cup);
            for (UUID game : replica.games.streams()) {
                assertThat(replica.games.latest(game).turn())
                        .isEqualTo(cluster.witness.games.latest(game).turn());
                assertThat(replica.games.latest(game).position())
                        .isEqualTo(cluster.witness.games.latest(game).position());
            }
            assertThat(replica.health.gaps()).as("gaps").isZero();
            assertThat(replica.health.isReady()).as("ready").isTrue();
            assertThat(replica.texts).as("readers agree on the texts").isEqualTo(cluster.witness.texts);
        }
        assertThat(standings(SimulatedTournament.seenBy(cluster.replicas.get(0))))
                .as("standings")
                .isEqualTo(standings(cup));
    }

    private void everyOutcomeIsNotedOnce() {
        Map<TableId, Long> noted = new HashMap<>();
        for (Accepted<LeagueEvent> record : cluster.witness.club.records(SimulatedTournament.CLUB.value())) {
            for (LeagueEvent event : record.envelope().events()) {
                if (event instanceof OutcomeNoted outcome) {
                    assertThat(outcome.gameVersion())
                            .as("outcomes are noted once, and in order")
                            .isGreaterThan(noted.getOrDefault(outcome.table(), 0L));
                    noted.put(outcome.table(), outcome.gameVersion());
                }
            }
        }
    }

    private void followsItsGame(Table table) {
        GameStatus status =
                cluster.witness.games.latest(SimulatedGames.idOf(table)).status();
        Result result = table.sheet().result();
        if (table.sheet().wentToPaper()) {
            assertThat(result.source()).as("no game overrides a hand result").isEqualTo(Result.Source.HAND);
        }
        if (table.unpaired() || table.sheet().wentToPaper()) {
            assertThat(status).as("an overruled game is closed").isEqualTo(GameStatus.CLOSED);
        } else if (table.sheet().contested() == null) {
            assertThat(result != null)
                    .as("a table has a result just if its game has")
                    .isEqualTo(status == GameStatus.FINISHED);
            for (SeatResult seat :
                    SimulatedTournament.outcomeAt(table, cluster.witness).results()) {
                assertThat(result.placings())
                        .as("a table's places are its game's")
                        .filteredOn(placing ->
                                table.seatsOf(List.of(placing.entry())).contains(seat.seat()))
                        .extracting(Placing::place)
                        .containsExactly(seat.forfeited() ? null : Integer.valueOf(seat.place()));
            }
        }
    }

    private void everyReasonIsInTheLog() {
        for (UUID game : cluster.witness.games.streams()) {
            for (Accepted<GameEvent> record : cluster.witness.games.records(game)) {
                for (GameEvent event : record.envelope().events()) {
                    if (event instanceof Reasoned ruling && ruling.reason() != null) {
                        assertThat(cluster.witness.texts)
                                .as("a cited text was written")
                                .contains(ruling.reason());
                    }
                }
            }
        }
    }

    private static List<?> standings(Tournament cup) {
        return StandingsInput.standings(cup, cup.rounds().count()).rows();
    }
}
