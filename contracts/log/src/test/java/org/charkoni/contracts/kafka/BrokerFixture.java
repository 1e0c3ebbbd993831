package org.charkoni.contracts.kafka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.config.ConfigResource;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.log.Command;
import org.charkoni.contracts.log.CommitListener;
import org.charkoni.contracts.log.InMemoryStore;
import org.charkoni.contracts.log.LogHealth;
import org.charkoni.contracts.log.StreamWriter;
import org.charkoni.contracts.log.Topic;
import org.charkoni.servers.Broker;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;

/** A real broker for each class of tests, with fresh topics for each test. */
abstract class BrokerFixture {
    static final Duration PATIENCE = Duration.ofSeconds(30);
    static final String LEAGUE = Topic.LEAGUE.kafkaName();
    static final int PARTITIONS = 2;
    static Broker broker;
    static KafkaSettings settings;
    static Admin admin;

    final List<Instance> instances = new ArrayList<>();
    final UUID stream = UUID.randomUUID();
    CommitListener commitListener = CommitListener.NOBODY;

    final class Instance {
        final LogHealth health;
        final CompletableFuture<UnsafeLog> refusal = new CompletableFuture<>();
        final InMemoryStore store;
        final KafkaLog log;
        final StreamWriter<LeagueEvent> writer;

        Instance(InMemoryStore store) {
            health = new LogHealth(store);
            this.store = store.reportingTo(health);
            log = KafkaLog.follow(settings, List.of(store), commitListener, health, refusal::complete);
            writer = new StreamWriter<>(Topic.LEAGUE, InMemoryStore.CODEC, log, store, Clock.systemUTC());
            instances.add(this);
        }

        Instance ready() {
            await().atMost(PATIENCE).until(health::isReady);
            return this;
        }

        long say(String word) {
            return writer.write(stream, Command.ofService(), attempt -> InMemoryStore.say(word));
        }

        String refusalToStart() throws Exception {
            return refusal.get(PATIENCE.toSeconds(), TimeUnit.SECONDS).getMessage();
        }
    }

    @BeforeAll
    static void startBroker() {
        broker = Broker.temporary();
        settings = new KafkaSettings(KafkaSettings.of(broker.bootstrapServers()).client(), PARTITIONS);
        admin = settings.admin();
    }

    @AfterEach
    void startAfresh() throws Exception {
        instances.forEach(instance -> instance.log.close());
        deleteTopics();
    }

    @AfterAll
    static void stopBroker() {
        admin.close();
        broker.close();
    }

    static void configure(String setting, String value) throws Exception {
        ConfigResource topic = new ConfigResource(ConfigResource.Type.TOPIC, LEAGUE);
        admin.incrementalAlterConfigs(Map.of(
                        topic, List.of(new AlterConfigOp(new ConfigEntry(setting, value), AlterConfigOp.OpType.SET))))
                .all()
                .get();
        await().until(() -> admin.describeConfigs(List.of(topic))
                .all()
                .get()
                .get(topic)
                .get(setting)
                .value()
                .equals(value));
    }

    Instance started() {
        return new Instance(new InMemoryStore()).ready();
    }

    InMemoryStore storeOfAStoppedInstance() {
        Instance instance = started();
        instance.say("kept");
        instance.log.close();
        instances.remove(instance);
        return instance.store;
    }

    void send(byte[] value) {
        try (Producer<String, byte[]> producer = settings.producer()) {
            assertThat(producer.send(new ProducerRecord<>(LEAGUE, stream.toString(), value)))
                    .succeedsWithin(PATIENCE);
        }
    }

    static void deleteTopics() throws Exception {
        admin.deleteTopics(admin.listTopics().names().get()).all().get();
        await().until(() -> admin.listTopics().names().get().isEmpty());
    }
}
