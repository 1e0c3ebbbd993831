package org.charkoni.league.store;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.UUID;
import org.charkoni.contracts.log.Head;
import org.charkoni.contracts.log.LogHealth;
import org.charkoni.contracts.log.RecordAcceptor;
import org.charkoni.league.Roster;
import org.junit.jupiter.api.Test;

/** An instance that is still starting answers reads, while another moves the database that they share. */
@QuarkusTest
class StartingReplicaTest {
    @Inject
    Database database;

    @Inject
    ClubProjection running;

    @Test
    void whatItReadBeforeItFollowedIsReadAgain() {
        Roster roster = new Roster();
        UUID club = UUID.fromString(roster.club);
        ClubProjection starting =
                new ClubProjection(database, new RecordAcceptor(new LogHealth()), new RevokedTokens(database));
        Head early = starting.head(club);
        roster.id("Asha");

        starting.checkpoints();

        assertThat(starting.head(club)).isEqualTo(running.head(club)).isNotEqualTo(early);
    }
}
