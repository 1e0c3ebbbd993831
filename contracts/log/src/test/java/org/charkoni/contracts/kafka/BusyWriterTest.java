package org.charkoni.contracts.kafka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.Consumer;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Command;
import org.charkoni.contracts.log.CommitListener;
import org.charkoni.contracts.log.Head;
import org.charkoni.contracts.log.InMemoryStore;
import org.charkoni.contracts.log.LogHealth;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.RawRecord;
import org.charkoni.contracts.log.Topic;
import org.junit.jupiter.api.Test;

/** An instance with many writes under way takes its own records from their receipts. No store may differ for that. */
class BusyWriterTest extends BrokerFixture {
    private final List<UUID> streams =
            Stream.generate(UUID::randomUUID).limit(32).toList();
    private final AtomicInteger inHaste = new AtomicInteger();
    private final AtomicInteger answered = new AtomicInteger();

    @Test
    void itsStoreIsTheOneThatTheLogGives() {
        Instance busy = started();
        busy.store.hasteInspector = batch -> inHaste.addAndGet(batch.records().size());

        writeUntil(() -> inHaste.get() > 200, busy);

        assertAsTheLogHasIt(busy);
        assertThat(busy.health.lostRaces()).isZero();
    }

    @Test
    void anOnlookerHearsOfTheStartAndOfEveryRecord() {
        Queue<String> heard = new ConcurrentLinkedQueue<>();
        commitListener = new CommitListener() {
            @Override
            public void resumed() {
                heard.add("resumed");
            }

            @Override
            public void applied(Batch batch) {
                batch.records().forEach(record -> heard.add(record.key()));
            }
        };
        Instance busy = started();
        busy.store.hasteInspector = batch -> inHaste.incrementAndGet();

        writeUntil(() -> inHaste.get() > 3, busy);

        assertThat(heard).startsWith("resumed").hasSize(1 + answered.get());
    }

    @Test
    void itMissesNothingThatAnotherInstanceWritesMeanwhile() {
        Instance busy = started();
        Instance rival = started();
        busy.store.hasteInspector = batch -> {
            if (inHaste.incrementAndGet() == 1) {
                rival.writer.write(streams.get(0), Command.ofService(), draft -> InMemoryStore.say("rival"));
                answered.incrementAndGet();
            }
        };

        writeUntil(() -> inHaste.get() > 10, busy);

        assertAsTheLogHasIt(busy);
        assertThat(busy.store.words(streams.get(0))).contains("rival");
    }

    @Test
    void whatItsStoreFailsToTakeIsFetched() {
        Instance busy = started();
        busy.store.hasteInspector = batch -> {
            if (inHaste.incrementAndGet() == 2) {
                throw new IllegalStateException("The disk is away");
            }
        };

        writeUntil(() -> inHaste.get() > 3, busy);

        assertAsTheLogHasIt(busy);
    }

    @Test
    void anAcknowledgedRecordThatTheLogHasReplacedStopsThePartition() throws Exception {
        started().say("in its place");
        Topics topics = new Topics(admin);
        Partition partition = topics.checked(Topic.LEAGUE).get(Partition.numberFor(stream, PARTITIONS));
        Receipts receipts = new Receipts(System::nanoTime);
        IntStream.rangeClosed(0, Receipts.DUE_WHEN_BUSY).forEach(sent -> receipts.expect());
        receipts.received(
                partition, new RawRecord(0, stream.toString(), InMemoryStore.record(stream, Head.EMPTY, "lost")));
        LogHealth health = new LogHealth();
        InMemoryStore store = new InMemoryStore().reportingTo(health);

        try (Consumer<String, byte[]> consumer = settings.consumer()) {
            LogFollower follower = new LogFollower(
                    consumer,
                    List.of(new PartitionProcessor(partition, store, CommitListener.NOBODY, new OffsetTracker())),
                    new TopicMonitor(topics, health),
                    receipts,
                    health);
            await().atMost(PATIENCE).pollInSameThread().until(() -> {
                follower.poll();
                return health.whyStopped(partition).isPresent();
            });
        }

        assertThat(health.whyStopped(partition).orElseThrow()).contains("no longer holds the records");
        assertThat(store.words(stream)).containsExactly("lost");
    }

    private void writeUntil(BooleanSupplier enough, Instance instance) {
        long end = System.nanoTime() + PATIENCE.toNanos();
        streams.stream()
                .map(stream -> CompletableFuture.runAsync(
                        () -> {
                            while (!enough.getAsBoolean() && System.nanoTime() - end < 0) {
                                instance.writer.write(
                                        stream,
                                        Command.ofService(),
                                        draft -> InMemoryStore.say(
                                                "after " + draft.head().version()));
                                answered.incrementAndGet();
                            }
                        },
                        task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);
        assertThat(enough.getAsBoolean()).isTrue();
    }

    private void assertAsTheLogHasIt(Instance busy) {
        InMemoryStore fetched = started().store;
        assertThat(streams.stream()
                        .mapToInt(stream -> fetched.words(stream).size())
                        .sum())
                .isEqualTo(answered.get());
        assertThat(streams)
                .allSatisfy(stream -> assertThat(busy.store.head(stream)).isEqualTo(fetched.head(stream)));
        assertThat(busy.store.checkpoints()).isEqualTo(fetched.checkpoints());
        await().until(busy.store::isSettled);
    }
}
