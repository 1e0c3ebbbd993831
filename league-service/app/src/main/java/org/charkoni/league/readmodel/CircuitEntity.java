package org.charkoni.league.readmodel;

import jakarta.persistence.Entity;
import java.util.UUID;
import org.charkoni.league.circuit.Circuit;

/** A circuit. */
@Entity(name = "Circuit")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
public class CircuitEntity extends CompetitionEntity {
    public UUID[] tournaments;

    public void update(Circuit circuit, long created) {
        name = ColumnValues.text(circuit.rules().name());
        tournaments = ColumnValues.uuids(circuit.rules().tournaments());
        createdVersion = created;
    }
}
