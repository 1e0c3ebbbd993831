package org.charkoni.league.store;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;

/** A token that is refused. */
@Entity(name = "RevokedToken")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
public class RevokedTokenEntity {
    @Id
    public String id;
}
