package org.charkoni.league.readmodel;

import jakarta.persistence.Entity;
import java.util.UUID;
import org.charkoni.league.circuit.Circuit;

/** A circuit. */
@Entity(name = "Circuit")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
public class CircuitEntity extends CompetitionRow {
    public UUID[] tournaments;

    public void update(Circuit circuit, long created) {
        name = Columns.text(circuit.rules().name());
        tournaments = Columns.uuids(circuit.rules().tournaments());
        createdVersion = created;
    }
}
