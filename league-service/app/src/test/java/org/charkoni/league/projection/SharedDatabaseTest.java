package org.charkoni.league.projection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.CommandId;
import org.charkoni.contracts.log.Head;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.RawRecord;
import org.charkoni.contracts.log.StoreMovedBack;
import org.charkoni.contracts.log.Topic;
import org.charkoni.league.Roster;
import org.charkoni.league.Sql;
import org.charkoni.league.store.Aggregates;
import org.charkoni.league.store.CheckpointEntity;
import org.charkoni.league.store.CheckpointRepository;
import org.charkoni.league.store.ClubHeads;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a replica must notice of a database that others move, and that can move back. */
@QuarkusTest
class SharedDatabaseTest {
    private static final Partition PARTITION = new Partition(Topic.GAMES, "topic", 0, 1);

    @Inject
    ClubHeads heads;

    @Inject
    ClubProjection projection;

    @Inject
    Aggregates aggregates;

    /** Not the service's own row, whose replica would take these losses for its own. */
    private final CheckpointEntity row = new CheckpointEntity();

    private final List<Long> written = new ArrayList<>();

    @BeforeEach
    void beginThePartition() {
        row.lastRecord = Hash.NONE.hex();
    }

    @Test
    void twoReplicasWriteEachRecordOnce() {
        Replica one = new Replica();
        Replica other = new Replica();

        one.apply(batch(0, 1));
        other.apply(batch(0, 1, 2));
        one.apply(batch(2, 3));

        assertThat(written).containsExactly(0L, 1L, 2L, 3L);
    }

    @Test
    void aCheckpointThatWentBackIsNoticedBeforeAnythingIsWritten() {
        Replica replica = new Replica();
        replica.apply(batch(0, 1, 2));
        row.nextOffset = 1;

        assertThatThrownBy(() -> replica.apply(batch(3))).isInstanceOf(StoreMovedBack.class);
        assertThatThrownBy(replica::checkStore).isInstanceOf(StoreMovedBack.class);
        assertThat(replica.checkpoints().get(0).nextOffset()).isOne();
        replica.apply(batch(1, 2, 3));

        assertThat(written).containsExactly(0L, 1L, 2L, 1L, 2L, 3L);
    }

    @Test
    void aLossThatAnotherReplicaHasMadeUpStillDropsTheCaches() {
        Replica quick = new Replica();
        Replica slow = new Replica();
        quick.apply(batch(0, 1));
        slow.apply(batch(0, 1));
        row.nextOffset = 1;
        assertThatThrownBy(quick::checkStore).isInstanceOf(StoreMovedBack.class);
        quick.checkpoints();
        quick.apply(batch(1));

        assertThatThrownBy(slow::checkStore).isInstanceOf(StoreMovedBack.class);
        slow.checkpoints();
        slow.checkStore();
        quick.checkStore();
    }

    @Test
    void nothingIsDecidedOnRecordsThatStopShortOfTheKnownHead() {
        Roster club = new Roster();
        UUID stream = UUID.fromString(club.club);
        club.id("A");
        Head known = heads.head(stream);
        Sql.run("update club_record set version = -version where club = ? and version = ?", stream, known.version());

        assertThatThrownBy(() -> heads.versionOf(stream, CommandId.random()))
                .hasMessageContaining("lost its latest changes");
        assertThatThrownBy(() -> aggregates.grants(stream)).hasMessageContaining("lost its latest changes");
        Sql.run("update club_record set version = -version where club = ? and version < 0", stream);
    }

    @Test
    void whatAReplicaReadBeforeItFollowedIsReadAgain() {
        Roster club = new Roster();
        UUID stream = UUID.fromString(club.club);
        club.id("A");
        Sql.run("update club_record set version = -version where club = ? and version = 2", stream);
        heads.forget(stream);
        assertThat(heads.head(stream).version()).isOne();
        Sql.run("update club_record set version = -version where club = ? and version < 0", stream);

        projection.resume();

        assertThat(heads.head(stream).version()).isEqualTo(2);
    }

    private static Batch batch(long... offsets) {
        return new Batch(
                PARTITION,
                Arrays.stream(offsets)
                        .mapToObj(offset -> new RawRecord(offset, null, null))
                        .toList());
    }

    private final class Replica extends DatabaseProjection {
        Replica() {
            super(new CheckpointRepository() {
                @Override
                public List<CheckpointEntity> of(Topic topic) {
                    return List.of(row);
                }

                @Override
                public CheckpointEntity lock(Partition partition) {
                    return row;
                }
            });
            checkpoints();
        }

        @Override
        public Topic topic() {
            return Topic.GAMES;
        }

        @Override
        Runnable write(Batch fresh) {
            fresh.records().forEach(record -> written.add(record.offset()));
            return () -> {};
        }
    }
}
