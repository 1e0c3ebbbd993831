package org.charkoni.deploy.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.json.Json;
import org.charkoni.contracts.kafka.KafkaSettings;
import org.charkoni.contracts.keys.Keys;
import org.charkoni.contracts.log.CommandId;
import org.charkoni.contracts.log.Topic;
import org.charkoni.deploy.audit.AuditProgress;
import org.charkoni.deploy.audit.LogAudit;
import org.charkoni.deploy.audit.Report;
import org.charkoni.deploy.audit.StandingsSource;
import org.charkoni.deploy.client.ServiceClient;
import org.charkoni.games.audit.log.LogReader;
import org.charkoni.games.audit.replay.Seeds;

/** Checks the answers that the playing clients got against Kafka's log, and the standings against both. */
record ConsistencyCheck(PlayingClients clients, KafkaSettings kafka, Keys keys) {

    private record Written(CommandId command, String token, String hash) {}

    /** Every answered write is in the log once, no other of theirs is, and the standings follow. */
    void check() throws Exception {
        clients.awaitPlay();
        clients.whilePaused(() -> {
            assertThat(inTheLog(clients.answered)).containsOnlyKeys(clients.answered.keySet());
            clients.matches.forEach(this::awaitStandings);
            return null;
        });
        assertThat(clients.games.serverErrors).isEmpty();
        assertThat(clients.league.serverErrors).isEmpty();
    }

    /** The product's own audit: it replays every game by the rules, and recomputes every table. */
    void audit(URI league) throws InterruptedException {
        try (LogReader reader = new LogReader(kafka, CommandRun.TIMEOUT)) {
            Report report = new LogAudit(reader, Seeds.from(keys), AuditProgress.SILENT)
                    .run(null, StandingsSource.at(new ServiceClient(league, null)));
            assertThat(report.findings()).isEmpty();
            assertThat(report.outcomes()).isPositive();
        }
    }

    /** Checks that these answers are there, once each and with their hashes. Returns all the clients' commands. */
    Map<CommandId, String> inTheLog(Map<CommandId, String> answers) {
        List<Written> accepted = new ArrayList<>();
        try (LogReader reader = new LogReader(kafka, CommandRun.TIMEOUT)) {
            accept(reader, Topic.GAMES, accepted);
            accept(reader, Topic.LEAGUE, accepted);
        }
        Map<CommandId, String> hashes = new HashMap<>();
        for (Written record : accepted) {
            if (record.token.equals(clients.tokenId)) {
                assertThat(hashes.put(record.command, record.hash))
                        .as("an earlier %s", record)
                        .isNull();
            }
        }
        answers.forEach((command, hash) ->
                assertThat(hashes.get(command)).as("the record of %s", command).startsWith(hash));
        return hashes;
    }

    /** The acceptance rule, written again so that a fault in the product's cannot hide itself. */
    private static void accept(LogReader reader, Topic topic, List<Written> accepted) {
        Map<UUID, List<String>> chains = new HashMap<>();
        LogReader.Visitor visitor = (stream, bytes) -> {
            List<String> chain = chains.computeIfAbsent(stream, first -> new ArrayList<>(List.of(Hash.NONE.hex())));
            JsonNode record = parse(bytes);
            if (record.path("version").asInt() == chain.size()
                    && record.path("prev").asText().equals(chain.get(chain.size() - 1))) {
                String hash = Hash.of(bytes).hex();
                chain.add(hash);
                accepted.add(new Written(
                        new CommandId(record.path("commandId").asText()),
                        record.at("/by/token").asText(),
                        hash));
            }
        };
        reader.readAll(reader.extentOf(topic), visitor, progress -> {});
    }

    private static JsonNode parse(byte[] bytes) {
        try {
            return Json.MAPPER.readTree(bytes);
        } catch (IOException junk) {
            return Json.MAPPER.missingNode();
        }
    }

    private void awaitStandings(PlayingClients.Match match) {
        JsonNode rows = clients.league
                .get(
                        "tournaments/" + match.tournament() + "/standings",
                        table -> table.at("/rows/0/played").asInt() > 0)
                .path("rows");
        assertThat(rows.at("/0/players/0/id").asText()).isEqualTo(match.winningPlayer());
        assertThat(rows).map(row -> row.path("played").asInt()).containsExactly(1, 1);
        assertThat(rows).map(row -> row.path("won").asInt()).containsExactly(1, 0);
    }
}
