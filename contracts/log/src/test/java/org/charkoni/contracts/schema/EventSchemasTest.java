package org.charkoni.contracts.schema;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.charkoni.contracts.access.Actor;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.json.Json;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.log.Codec;
import org.charkoni.contracts.log.CommandId;
import org.charkoni.contracts.log.Envelope;
import org.charkoni.contracts.log.Topic;
import org.charkoni.contracts.personal.PersonalText;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the events to the JSON Schemas in {@code contracts/schemas}. */
class EventSchemasTest {
    private static final Map<Topic, Class<?>> EVENTS =
            Map.of(Topic.GAMES, GameEvent.class, Topic.LEAGUE, LeagueEvent.class);

    @ParameterizedTest
    @EnumSource
    void theCommittedSchemaIsThatOfTheCode(Topic topic) throws IOException {
        JsonNode derived = SchemaWriter.schemaOf(
                topic, topic.isPermanent() ? Envelope.class : PersonalText.class, EVENTS.get(topic));
        if (System.getProperty("charkoni.update") != null) {
            Files.writeString(file(topic), derived.toPrettyString() + "\n");
        }

        assertThat(Json.MAPPER.readTree(file(topic).toFile()))
                .withFailMessage(
                        "%s is out of date. If the change is meant, run this test with -Dcharkoni.update", file(topic))
                .isEqualTo(derived);
    }

    @ParameterizedTest
    @EnumSource(names = {"GAMES", "LEAGUE"})
    void everyEventHasAName(Topic topic) {
        Class<?> events = EVENTS.get(topic);

        assertThat(Shapes.subtypes(events).values())
                .containsExactlyInAnyOrderElementsOf(Shapes.permitted(events).toList());
        assertThat(Shapes.subtypes(events).keySet()).allMatch(name -> name.matches("[a-z]+(-[a-z]+)*"));
    }

    @ParameterizedTest
    @EnumSource(names = {"GAMES", "LEAGUE"})
    void everyEventAsWrittenFitsItsSchemaAndReadsBack(Topic topic) throws IOException {
        holdToSchema(
                EVENTS.get(topic),
                JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
                        .getSchema(Files.readString(file(topic))));
    }

    private static <E> void holdToSchema(Class<E> events, JsonSchema schema) throws IOException {
        Codec<E> codec = new Codec<>(events);
        for (Class<?> type : Shapes.permitted(events).toList()) {
            for (boolean full : List.of(true, false)) {
                Envelope<E> record = new Envelope<>(
                        1,
                        UUID.randomUUID(),
                        1,
                        Hash.NONE,
                        CommandId.random(),
                        Instant.EPOCH,
                        Actor.SERVICE,
                        List.of(events.cast(new Samples(full).of(type))));
                byte[] bytes = codec.encode(record);
                JsonNode written = Json.MAPPER.readTree(bytes);

                assertThat(schema.validate(written)).as(type.getName()).isEmpty();
                assertThat(codec.decode(bytes)).as(type.getName()).hasValue(record);
                ((ObjectNode) written.at("/events/0")).remove("type");
                assertThat(schema.validate(written)).isNotEmpty();
            }
        }
    }

    private static Path file(Topic topic) {
        return Path.of("..", "schemas", topic.kafkaName() + ".schema.json");
    }
}
