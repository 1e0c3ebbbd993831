package org.charkoni.contracts.kafka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.common.TopicPartition;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.log.Alarm;
import org.charkoni.contracts.log.Command;
import org.charkoni.contracts.log.Deadline;
import org.charkoni.contracts.log.Head;
import org.charkoni.contracts.log.InMemoryStore;
import org.charkoni.contracts.log.LogHealth;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.StoreUnavailable;
import org.charkoni.contracts.log.Topic;
import org.charkoni.contracts.refusal.Refused;
import org.junit.jupiter.api.Test;

/** What befalls the log or the store under an instance that is running. */
class WhileRunningTest extends BrokerFixture {
    @Test
    void aDeletedTopicStopsWritesAndIsNotMadeAgain() throws Exception {
        Instance instance = startedAndWritten();

        deleteTopics();

        awaitStop(instance, "charkoni.league is missing");
        assertThat(admin.listTopics().names().get()).isEmpty();
    }

    @Test
    void aTopicThatIsMadeAgainIsNeitherReadNorWritten() throws Exception {
        // An empty store has no offset that the new topic could fall short of.
        Instance instance = started();

        deleteTopics();
        Instance stranger = started();
        stranger.say("of another log");

        assertThatThrownBy(() -> instance.say("astray")).isInstanceOf(Refused.class);
        awaitStop(instance, "deleted and made again");
        assertThat(instance.store.words(stream)).isEmpty();
        stranger.log.catchUp(Topic.LEAGUE, Deadline.forRequest());
        assertThat(stranger.health.lostRaces()).isZero();
        assertThat(stranger.store.words(stream)).containsExactly("of another log");
    }

    @Test
    void morePartitionsStopWrites() throws Exception {
        Instance instance = startedAndWritten();

        admin.createPartitions(Map.of(LEAGUE, NewPartitions.increaseTo(3)))
                .all()
                .get();

        awaitStop(instance, "had 2 partitions and now has 3");
    }

    @Test
    void aLostStartStopsWrites() throws Exception {
        Instance instance = startedAndWritten();
        TopicPartition partition = new TopicPartition(LEAGUE, Partition.numberFor(stream, PARTITIONS));

        admin.deleteRecords(Map.of(partition, RecordsToDelete.beforeOffset(1)))
                .all()
                .get();

        awaitStop(instance, "lost its first 1 records");
    }

    @Test
    void aFiniteRetentionStopsWritesUntilItIsPutRight() throws Exception {
        Instance instance = startedAndWritten();

        configure("retention.ms", "604800000");
        awaitStop(instance, "--add-config retention.ms=-1");
        configure("retention.ms", "-1");

        assertThat(instance.ready().say("again")).isEqualTo(2);
    }

    @Test
    void aGapIsRememberedAfterARestart() {
        Instance instance = started();
        send(InMemoryStore.record(stream, new Head(4, Hash.NONE, Instant.EPOCH), "fifth"));
        await().atMost(PATIENCE).until(() -> !instance.store.read().isEmpty());
        instances.remove(instance);
        instance.log.close();

        LogHealth restarted = new Instance(instance.store).ready().health;

        assertThat(restarted.latest(Alarm.Kind.GAP)).hasValue("stream " + stream + " goes from version 0 to 5");
        assertThat(restarted.gaps()).isOne();
    }

    @Test
    void aBugInAProjectionStopsItsPartitionAndCostsNoRecordItsEffect() {
        Instance writer = started();
        List.of("one", "two", "three").forEach(writer::say);
        InMemoryStore buggy = new InMemoryStore();
        buggy.inspector = word -> {
            if (word.equals("two")) {
                throw new NullPointerException();
            }
        };

        Instance reader = new Instance(buggy);

        await().atMost(PATIENCE)
                .until(() ->
                        reader.health.isReady() || !reader.health.stoppages().isEmpty());
        assertThat(reader.health.isReady()).isFalse();
        assertThat(reader.health.stoppages()).singleElement().asString().contains(LEAGUE, "NullPointerException");
        assertThat(reader.health.alarms(Alarm.Kind.MISFIT)).isEmpty();

        reader.log.close();
        instances.remove(reader);
        buggy.inspector = word -> {};
        assertThat(new Instance(buggy).ready().store.words(stream)).containsExactly("one", "two", "three");
    }

    @Test
    void aBugInAStoresCheckFailsReadiness() {
        Instance instance = started();

        instance.store.onCheck = () -> {
            throw new ArithmeticException();
        };

        await().atMost(PATIENCE).until(() -> !instance.health.isReady());
        assertThatThrownBy(() -> instance.say("refused")).hasMessageContaining("ArithmeticException");
    }

    @Test
    void anIdleInstanceNoticesAStoreThatMovedBackAndTakesNoWritesUntilItHasCaughtUp() {
        Instance instance = started();
        List.of("one", "two", "three").forEach(instance::say);
        CompletableFuture<Void> migration = new CompletableFuture<>();
        instance.store.onCheckpoints = migration::join;

        try {
            instance.store.loseFrom(1);

            await().atMost(PATIENCE).until(() -> !instance.health.isReady());
            assertThatThrownBy(() -> instance.say("refused")).hasMessageContaining("has not caught up");
        } finally {
            migration.complete(null);
        }
        assertThat(instance.ready().say("four")).isEqualTo(4);
        assertThat(instance.store.words(stream)).containsExactly("one", "two", "three", "four");
    }

    @Test
    void aWriterThatWaitsWhileTheStoreMovesBackGetsItsTrueVersion() {
        Instance instance = started();
        List.of("one", "two").forEach(instance::say);

        long version = instance.writer.write(stream, Command.ofService(), attempt -> {
            instance.store.loseAtNextBatchFrom(0);
            return InMemoryStore.say("three");
        });

        assertThat(version).isEqualTo(3);
        assertThat(instance.store.words(stream)).containsExactly("one", "two", "three");
    }

    @Test
    void aStoreThatIsFullIsWaitedForAndMissesNothing() {
        Instance instance = started();
        AtomicInteger tries = new AtomicInteger();
        instance.store.inspector = word -> {
            if (tries.incrementAndGet() <= 5) {
                throw new StoreUnavailable(new IOException("No space left on device"));
            }
        };

        send(InMemoryStore.record(stream, Head.EMPTY, "late"));

        await().atMost(PATIENCE).until(() -> instance.store.words(stream).equals(List.of("late")));
        assertThat(instance.health.alarms(Alarm.Kind.MISFIT)).isEmpty();
        assertThat(instance.health.isReady()).isTrue();
    }

    private Instance startedAndWritten() {
        Instance instance = started();
        instance.say("kept");
        return instance;
    }

    private static void awaitStop(Instance instance, String reason) {
        await().atMost(PATIENCE)
                .until(() -> instance.health.whyUnsafe().orElse("").contains(reason));
        assertThat(instance.health.isReady()).isFalse();
        assertThatThrownBy(() -> instance.say("refused"))
                .isInstanceOf(Refused.class)
                .hasMessageContaining(reason);
    }
}
