package org.charkoni.deploy.audit;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.league.TableEvent.OutcomeNoted;
import org.charkoni.contracts.league.TournamentEvent;
import org.charkoni.games.audit.log.GameSummary;
import org.charkoni.league.tournament.OutcomeDecider;
import org.charkoni.league.tournament.Table;
import org.charkoni.league.tournament.Tournament;

/** Compares the outcomes noted in the clubs' streams with those that the games' own records give. */
final class NotedOutcomes {

    /** The league notes an outcome within a second or so. One this young may simply be on its way. */
    private static final Duration GRACE_PERIOD = Duration.ofMinutes(1);

    private final Map<UUID, GameSummary> games;
    private final Consumer<AuditFinding> findings;
    private int checked;

    NotedOutcomes(Map<UUID, GameSummary> games, Consumer<AuditFinding> findings) {
        this.games = games;
        this.findings = findings;
    }

    int checked() {
        return checked;
    }

    void check(Tournament before, OutcomeNoted noted) {
        checked++;
        GameId game = GameId.of(noted.table());
        GameSummary summary = games.get(game.value());
        long version = noted.gameVersion();
        if (summary == null || summary.version() < version) {
            report(
                    "wrong-outcome",
                    before,
                    game,
                    "The league has noted an outcome at version %d, which the game's records do not reach.",
                    version);
            return;
        }
        List<TournamentEvent> due = OutcomeDecider.note(
                before, noted.table(), version, summary.outcomeAt(version).results());
        if (!due.contains(noted)) {
            report(
                    "wrong-outcome",
                    before,
                    game,
                    "The outcome that the league has noted is not the one that the records give at version %d.",
                    version);
        }
    }

    void checkNoneIsMissing(Tournament tournament, Instant now) {
        for (Table table : tournament.rounds().tables().values()) {
            GameId game = GameId.of(table.id());
            GameSummary summary = games.get(game.value());
            GameSummary.Outcome latest = summary == null ? null : summary.outcomeAt(Long.MAX_VALUE);
            if (latest != null
                    && latest.version() > table.sheet().notedVersion()
                    && latest.at().plus(GRACE_PERIOD).isBefore(now)) {
                report(
                        "outcome-not-noted",
                        tournament,
                        game,
                        "Its outcome changed at version %d, and the league has not noted that.",
                        latest.version());
            }
        }
    }

    private void report(String code, Tournament tournament, GameId game, String sentence, long version) {
        findings.accept(
                new AuditFinding(code, tournament.club(), tournament.id(), game, version, sentence.formatted(version)));
    }
}
