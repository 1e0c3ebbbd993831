package org.charkoni.contracts.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.MockConsumer;
import org.charkoni.contracts.log.CommitListener;
import org.charkoni.contracts.log.InMemoryStore;
import org.charkoni.contracts.log.LogHealth;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.Topic;
import org.junit.jupiter.api.Test;

class LogFollowerTest {
    private static final int PARTITIONS = 4;

    @Test
    void aKeysPartitionDependsOnTheTopicsCountAndNotOnHowManyAreFollowed() {
        List<Partition> followed = Stream.of(1, 3)
                .map(number -> new Partition(Topic.LEAGUE, "id", number, PARTITIONS))
                .toList();
        LogFollower follower = new LogFollower(
                new MockConsumer<>("none"),
                Map.of(new InMemoryStore(), followed),
                CommitListener.NOBODY,
                new LogHealth(),
                () -> true,
                System::nanoTime);

        for (int i = 0; i < 20; i++) {
            UUID key = new UUID(0, i);
            int number = Partition.numberFor(key, PARTITIONS);

            assertThat(follower.partitionOf(Topic.LEAGUE, key).map(Partition::number))
                    .isEqualTo(Optional.of(number).filter(any -> number % 2 == 1));
        }
    }
}
