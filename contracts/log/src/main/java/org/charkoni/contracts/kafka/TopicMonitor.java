package org.charkoni.contracts.kafka;

import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.charkoni.contracts.log.LogHealth;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.Topic;
import org.charkoni.contracts.log.Unavailable;
import org.charkoni.contracts.thread.WakeUpSignal;
import org.jspecify.annotations.Nullable;

/**
 * The thread that keeps checking that the topics are the ones that this instance began with, and still safe. Kafka's
 * clients would carry on with a topic that was made again, so whatever hints at one calls {@link #requestCheck}, and
 * nothing is appended or applied until that check has passed.
 */
final class TopicMonitor implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(TopicMonitor.class.getName());
    private static final Duration CHECKS_APART = Duration.ofSeconds(1);

    private final Topics topics;
    private final LogHealth health;
    private final Thread thread = new Thread(this::run, "log-topic-monitor");
    private final WakeUpSignal wakeUp = new WakeUpSignal();
    private final AtomicLong checksRequested = new AtomicLong();
    private final OffsetTracker checksPassed = new OffsetTracker();
    private volatile List<Partition> own = List.of();
    private volatile @Nullable UnsafeLog lostStart;
    private volatile boolean closed;

    TopicMonitor(Topics topics, LogHealth health) {
        this.topics = topics;
        this.health = health;
    }

    /** Once, with the partitions that have just passed the checks at start. */
    void watch(List<Partition> partitions) {
        own = partitions;
        health.kafkaAnswers(true);

        thread.setDaemon(true);
        thread.start();
    }

    void requestCheck() {
        checksRequested.incrementAndGet();
        wakeUp.ring();
    }

    /** Whether every check requested so far has passed within that time. */
    boolean awaitVerified(Duration atMost) {
        try {
            checksPassed.reaching(checksRequested.get()).get(atMost.toNanos(), TimeUnit.NANOSECONDS);
            return true;
        } catch (InterruptedException e) {
            throw Unavailable.interrupted();
        } catch (ExecutionException | TimeoutException e) {
            return false;
        }
    }

    private void run() {
        try {
            while (!closed) {
                checkAll();
                wakeUp.await(CHECKS_APART);
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private void checkAll() throws InterruptedException {
        long requested = checksRequested.get();
        try {
            for (Topic topic : own.stream().map(Partition::topic).distinct().toList()) {
                check(topic);
            }
            checkStarts();
            kafkaAnswers(true);
            health.unsafeBecause(null);
            checksPassed.moveTo(requested);
        } catch (UnsafeLog fault) {
            kafkaAnswers(true);
            health.unsafeBecause("Writes are refused: " + fault.getMessage());
        } catch (ExecutionException | RuntimeException silence) {
            kafkaAnswers(false);
        }
    }

    private void check(Topic topic) throws ExecutionException, InterruptedException {
        Partition was = own.stream()
                .filter(partition -> partition.topic() == topic)
                .findFirst()
                .orElseThrow();
        try {
            ContinuityCheck.requireSame(
                    was.topicId(), was.count(), topics.partitionsOf(topic).get(0));
            topics.checked(topic);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof UnknownTopicOrPartitionException) {
                throw ContinuityCheck.missing(topic);
            }
            throw e;
        }
    }

    /** Acts on the last round's answer, since a partition that has no leader must not hold up the others. */
    private void checkStarts() {
        UnsafeLog known = lostStart;
        if (known != null) {
            throw known;
        }
        topics.askStarts(own, (partition, start) -> {
            if (start > 0 && partition.topic().isPermanent()) {
                lostStart = ContinuityCheck.lostStart(partition, start);
            }
        });
    }

    private void kafkaAnswers(boolean answers) {
        if (answers != health.kafkaAnswers() && !closed) {
            LOG.log(
                    answers ? Level.INFO : Level.WARNING,
                    answers ? "Kafka answers again." : "Kafka does not answer. Reads go on, and writes get 503.");
        }
        health.kafkaAnswers(answers);
    }

    @Override
    public void close() {
        closed = true;
        thread.interrupt();
    }
}
