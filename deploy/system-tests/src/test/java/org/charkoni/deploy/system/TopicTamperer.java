package org.charkoni.deploy.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.charkoni.contracts.kafka.KafkaSettings;
import org.charkoni.contracts.kafka.Topics;
import org.charkoni.contracts.log.Topic;

/** Does to the topics what no service would. */
record TopicTamperer(KafkaSettings kafka) {

    void append(Topic topic, UUID key, String value) throws Exception {
        try (Producer<String, byte[]> producer =
                new KafkaProducer<>(kafka.client(), new StringSerializer(), new ByteArraySerializer())) {
            producer.send(new ProducerRecord<>(topic.kafkaName(), key.toString(), value.getBytes(UTF_8)))
                    .get();
        }
    }

    /** A record of one event, which cites the hash of the game as the API last showed it. */
    void appendToGame(JsonNode game, int schema, long version, String event) throws Exception {
        UUID id = UUID.fromString(game.path("id").asText());
        append(Topic.GAMES, id, """
                {"schema":%d,"stream":"%s","version":%d,"prev":%s,"commandId":"%s","at":"%s",\
                "by":{"role":"admin","token":"tamperer"},"events":[%s]}\
                """.formatted(
                        schema, id, version, game.path("hash"), UUID.randomUUID(), Instant.now(), event));
    }

    void setRetention(Topic topic, long millis) throws Exception {
        try (Admin admin = Admin.create(kafka.client())) {
            ConfigResource resource = new ConfigResource(ConfigResource.Type.TOPIC, topic.kafkaName());
            AlterConfigOp set =
                    new AlterConfigOp(new ConfigEntry("retention.ms", "" + millis), AlterConfigOp.OpType.SET);
            admin.incrementalAlterConfigs(Map.of(resource, List.of(set))).all().get();
        }
    }

    void delete(Topic topic) throws Exception {
        try (Admin admin = Admin.create(kafka.client())) {
            admin.deleteTopics(List.of(topic.kafkaName())).all().get();
        }
    }

    void createMissing() throws Exception {
        try (Admin admin = Admin.create(kafka.client())) {
            new Topics(admin).createMissing(1);
        }
    }
}
