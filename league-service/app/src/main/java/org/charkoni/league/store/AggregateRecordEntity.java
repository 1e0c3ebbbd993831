package org.charkoni.league.store;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import java.util.UUID;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.log.Envelope;

/** Says that a record has events of an aggregate, so that one tournament can be replayed without its whole club. */
@Entity(name = "AggregateRecord")
@IdClass(AggregateRecordEntity.Key.class)
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
public class AggregateRecordEntity {
    public record Key(UUID aggregate, UUID club, long version) {}

    @Id
    public UUID aggregate;

    @Id
    public UUID club;

    @Id
    public long version;

    static AggregateRecordEntity of(UUID aggregate, Envelope<LeagueEvent> record) {
        AggregateRecordEntity row = new AggregateRecordEntity();
        row.aggregate = aggregate;
        row.club = record.stream();
        row.version = record.version();
        return row;
    }
}
