package org.charkoni.league.readmodel;

import jakarta.persistence.Id;
import jakarta.persistence.MappedSuperclass;
import java.util.UUID;
import org.charkoni.contracts.id.ClubId;

/** Something that has an id of its own, and belongs to one club. */
@MappedSuperclass
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
public abstract class ClubOwnedEntity {
    @Id
    public UUID id;

    public UUID club;

    public ClubId clubId() {
        return new ClubId(club);
    }
}
