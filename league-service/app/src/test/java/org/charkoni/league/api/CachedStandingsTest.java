package org.charkoni.league.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.charkoni.league.Api.getAsAdmin;
import static org.charkoni.league.Api.ranking;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.charkoni.contracts.access.Actor;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.id.TextId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.league.TournamentEvent;
import org.charkoni.contracts.log.Codec;
import org.charkoni.contracts.log.CommandId;
import org.charkoni.contracts.log.Envelope;
import org.charkoni.contracts.log.Topic;
import org.charkoni.league.Cup;
import org.charkoni.league.GameTopicWriter;
import org.charkoni.league.Roster;
import org.charkoni.league.store.Aggregates;
import org.charkoni.league.store.ClubHeads;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Standings that have been fetched before must be those that a first fetch would give. */
@QuarkusTest
class CachedStandingsTest {
    @Inject
    Aggregates aggregates;

    @Inject
    ClubHeads streams;

    private Roster club;
    private Cup cup;

    @BeforeEach
    void enterTwo() {
        club = new Roster();
        cup = club.cup(Roster.PACHISI, "Asha", "Bala");
    }

    @Test
    void eachAudienceKeepsItsOwnNamesWhoeverAskedLast() {
        JsonNode table = cup.tableByHand(1, "Asha Bala");
        club.change("Asha", "{'publicName': 'A.'}").is(200);

        inFull();
        cup.report(table, "Asha:1 Bala:2").is(200);
        assertThat(cup.table()).containsExactly("1 A. 1", "2 Bala 0");

        cup.report(table, "Bala:1 Asha:2", "Misheard").is(200);
        assertThat(inFull()).containsExactly("1 Bala 1", "2 Asha 0");
        assertThat(cup.table()).containsExactly("1 Bala 1", "2 A. 0");
    }

    @Test
    void aTombstoneAloneTakesANameOutOfTheTable() {
        cup.report(cup.tableByHand(1, "Asha Bala"), "Asha:1 Bala:2").is(200);
        assertThat(cup.table()).containsExactly("1 Asha 1", "2 Bala 0");
        TextId name = aggregates
                .club(ClubId.fromString(club.club))
                .member(PlayerId.fromString(club.id("Asha")))
                .name();

        GameTopicWriter.send(Topic.PERSONAL, name.toString(), null);

        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(() -> assertThat(inFull()).containsExactly("1 (erased) 1", "2 Bala 0"));
    }

    @Test
    void aRecordThatIsNotAcceptedLeavesNoTableBehind() {
        JsonNode table = cup.tableByHand(1, "Asha Bala");
        cup.table();
        UUID stream = UUID.fromString(club.club);
        LeagueEvent finished = new TournamentEvent.TournamentFinished(TournamentId.fromString(cup.id));
        Envelope<LeagueEvent> stray = new Envelope<>(
                Envelope.SCHEMA,
                stream,
                streams.head(stream).version() + 1,
                Hash.NONE,
                CommandId.random(),
                Instant.now(),
                Actor.SERVICE,
                List.of(finished));

        GameTopicWriter.send(Topic.LEAGUE, club.club, Codec.LEAGUE.encode(stray));
        cup.report(table, "Bala:1 Asha:2").is(200);

        assertThat(cup.table()).containsExactly("1 Bala 1", "2 Asha 0");
        assertThat(cup.standings("").get("status").asText()).isNotEqualTo("finished");
    }

    private List<String> inFull() {
        return ranking(getAsAdmin(cup.path + "/standings").is(200));
    }
}
