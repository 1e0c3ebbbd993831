package org.charkoni.league.store;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;

/** Damage that was met in the log. */
@Entity(name = "Alarm")
@IdClass(AlarmEntity.Key.class)
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
public class AlarmEntity {
    public record Key(String kind, String subject) {}

    @Id
    public String kind;

    @Id
    public String subject;

    public String detail;

    /** Counted up by the database. */
    public long number;
}
