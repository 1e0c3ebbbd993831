package org.charkoni.games.eventstore;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.AbstractList;
import java.util.List;
import java.util.UUID;
import org.charkoni.contracts.access.Actor;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.log.Accepted;
import org.charkoni.contracts.log.CommandId;
import org.charkoni.contracts.log.Deadline;
import org.charkoni.contracts.log.Envelope;
import org.charkoni.contracts.log.Log;
import org.charkoni.contracts.log.Topic;
import org.charkoni.games.Client;
import org.charkoni.games.GameServiceServers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
@QuarkusTestResource(GameServiceServers.class)
class SetAsideTest {
    private static final String MOVE_OF_NO_PIECE =
            "{'type':'moved','seat':'south','owner':'south','using':[3],'parts':[{'from':9,'to':12}],'manner':'plain'}";

    @Inject
    Log log;

    @Inject
    MeterRegistry metrics;

    @Inject
    GameLoader loader;

    @ParameterizedTest
    @ValueSource(strings = {MOVE_OF_NO_PIECE, "{'type':'moved'}"})
    void aRecordThatDoesNotFitSetsAsideItsOwnGameOnly(String event) {
        Client admin = new Client();
        String id = admin.create(Client.PACHISI);
        String other = admin.create(Client.PACHISI);
        double before = counted();
        append(id, 2, admin.read(id).get("hash").asText(), event);

        assertThat(counted()).as("before anybody reads it").isEqualTo(before + 1);

        assertThat(admin.read(id).get("status").asText()).isEqualTo("set-aside");
        assertThat(admin.read(id + "?version=1").get("status").asText()).isEqualTo("playing");
        JsonNode misfit = admin.read(id + "/events").at("/items/1");
        if (misfit.has("unreadableEvents")) {
            assertThat(misfit.path("events")).isEmpty();
            assertThat(misfit.path("unreadableEvents").asText()).startsWith("[{\"type\":\"moved\"");
        } else {
            assertThat(misfit.at("/events/0/type").asText()).isEqualTo("moved");
        }
        admin.act(id, "{'type':'stand','expectedVersion':2}").statusCode(422);
        admin.act(other, "{'type':'stand','expectedVersion':1}").statusCode(200);
    }

    @Test
    void soDoesAFirstRecordThatOpensNoGame() {
        Client admin = new Client();
        String id = UUID.randomUUID().toString();
        append(id, 1, Hash.NONE.hex(), MOVE_OF_NO_PIECE);
        assertThat(admin.read(id).get("status").asText()).isEqualTo("set-aside");
        admin.act(id, "{'type':'stand','expectedVersion':1}").statusCode(422);
    }

    @Test
    void aBugDuringReplaySetsNoGameAside() {
        List<GameEvent> faulty = new AbstractList<>() {
            @Override
            public GameEvent get(int index) {
                throw new ArithmeticException("A bug");
            }

            @Override
            public int size() {
                return 1;
            }
        };
        Envelope<GameEvent> record = new Envelope<>(
                Envelope.SCHEMA,
                UUID.randomUUID(),
                1,
                Hash.NONE,
                CommandId.random(),
                Instant.EPOCH,
                Actor.SERVICE,
                faulty);
        double before = counted();

        assertThatThrownBy(() -> loader.after(List.of(new Accepted<>(record, new byte[0], Hash.NONE, 0))))
                .isInstanceOf(ArithmeticException.class);
        assertThat(counted()).isEqualTo(before);
    }

    private double counted() {
        return metrics.get("charkoni.games.set.aside").functionCounter().count();
    }

    private void append(String game, int version, String prev, String event) {
        String record = ("{'schema':1,'stream':'%s','version':%d,'prev':'%s','commandId':'stray',"
                        + "'at':'2100-01-01T00:00:00Z','by':{'role':'admin'},'events':[%s]}")
                .formatted(game, version, prev, event)
                .replace('\'', '"');
        log.append(Topic.GAMES, UUID.fromString(game), record.getBytes(UTF_8), Deadline.forRequest());
    }
}
