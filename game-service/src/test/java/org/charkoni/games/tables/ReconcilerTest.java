package org.charkoni.games.tables;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.charkoni.contracts.variant.Seat.EAST;
import static org.charkoni.contracts.variant.Seat.NORTH;
import static org.charkoni.contracts.variant.Seat.SOUTH;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.charkoni.contracts.access.Actor;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.id.TableId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.league.RoundEvent.RoundPublished;
import org.charkoni.contracts.league.RoundEvent.RoundUnpaired;
import org.charkoni.contracts.league.Sitter;
import org.charkoni.contracts.league.TableEvent.ResultEntered;
import org.charkoni.contracts.league.TableEvent.SideForfeited;
import org.charkoni.contracts.league.TablePlan;
import org.charkoni.contracts.league.Terms;
import org.charkoni.contracts.league.Terms.Play;
import org.charkoni.contracts.log.Codec;
import org.charkoni.contracts.log.CommandId;
import org.charkoni.contracts.log.Deadline;
import org.charkoni.contracts.log.Envelope;
import org.charkoni.contracts.log.Log;
import org.charkoni.contracts.log.Topic;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.games.Cases;
import org.charkoni.games.Client;
import org.charkoni.games.Installation;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(Installation.class)
class ReconcilerTest {
    private final UUID club = UUID.randomUUID();
    private final TournamentId tournament = new TournamentId(UUID.randomUUID());
    private final TableId table = new TableId(UUID.randomUUID());
    private final GameId game = GameId.of(table);
    private Hash head = Hash.NONE;
    private long version;
    private Client admin;

    @Inject
    Log log;

    @BeforeEach
    void signIn() {
        admin = new Client();
    }

    @Test
    void aSeatedTableHasItsGameAsSoonAsItIsPublished() {
        league(round(table, "chauka-bara", Play.TABLE));
        JsonNode opened = admin.read(game);
        Cases.assertShows(
                opened,
                Cases.quoted("{'version':1,'seats':['south','north','east'],'pieces':{'east':[0,0]},"
                        + "'turn':{'opening':true},'origin':{'club':'%s','table':'%s'}}".formatted(club, table)),
                "game");
    }

    @Test
    void sidesThatForfeitAreOutUntilOneIsLeft() {
        league(round(table, "chauka-bara", Play.TABLE));
        league(forfeit(SOUTH));
        eventually("{'status':'playing','forfeited':['south'],'turn':{'seat':'north'}}");
        league(forfeit(SOUTH));
        league(forfeit(EAST));
        eventually("{'version':3,'status':'finished','places':{'north':1,'east':2,'south':3}}");
    }

    @Test
    void anUnpairedTablesGameIsClosedForGood() {
        league(round(table, "chauka-bara", Play.TABLE));
        league(new RoundUnpaired(tournament, 1, List.of(table)));
        eventually("{'version':2,'status':'closed'}");
        admin.act(game, "{'type':'throw','mouthsUp':1,'expectedVersion':2}").statusCode(422);
    }

    @Test
    void aResultByHandClosesEvenAFinishedGame() {
        league(round(table, "chauka-bara", Play.TABLE));
        league(forfeit(SOUTH, EAST));
        league(new ResultEntered(tournament, table, List.of(), null));
        eventually("{'version':3,'status':'closed'}");
        assertThat(admin.read(game).has("places")).isFalse();
    }

    @Test
    void paperTablesAndImpossibleOnesHaveNoGameAndHoldUpNoOther() {
        TableId paper = new TableId(UUID.randomUUID());
        TableId impossible = new TableId(UUID.randomUUID());
        league(round(paper, "chauka-bara", Play.PAPER));
        league(new ResultEntered(tournament, paper, List.of(), null));
        league(round(impossible, "pachisi", Play.TABLE));
        league(round(table, "chauka-bara", Play.TABLE));
        eventually("{'version':1}");
        given().get(Client.GAMES + "/" + GameId.of(paper)).then().statusCode(404);
        given().get(Client.GAMES + "/" + GameId.of(impossible)).then().statusCode(404);
    }

    private LeagueEvent round(TableId id, String variant, Play play) {
        List<Sitter> sitters = Stream.of(SOUTH, EAST, NORTH)
                .map(seat -> new Sitter(seat, new EntryId(UUID.randomUUID()), new PlayerId(UUID.randomUUID())))
                .toList();
        List<List<EntryId>> sides =
                sitters.stream().map(sitter -> List.of(sitter.entry())).toList();
        Terms terms = new Terms(variant, Map.of("pieces", IntNode.valueOf(2)), play);
        return new RoundPublished(
                tournament, 1, terms, List.of(new TablePlan(id, sides, sitters, null)), List.of(), false);
    }

    private LeagueEvent forfeit(Seat... seats) {
        return new SideForfeited(tournament, table, List.of(), List.of(seats), null);
    }

    private void league(LeagueEvent event) {
        byte[] record = new Codec<>(LeagueEvent.class)
                .encode(new Envelope<>(
                        1, club, ++version, head, CommandId.random(), Instant.now(), Actor.SERVICE, List.of(event)));
        head = Hash.of(record);
        log.append(Topic.LEAGUE, Map.of(club, record), Deadline.forRequest());
    }

    private void eventually(String shown) {
        await().pollInSameThread()
                .untilAsserted(() -> Cases.assertShows(admin.read(game), Cases.quoted(shown), "game"));
    }
}
