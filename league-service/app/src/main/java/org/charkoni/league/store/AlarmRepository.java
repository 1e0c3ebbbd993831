package org.charkoni.league.store;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import io.quarkus.panache.common.Sort;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import org.charkoni.contracts.log.Alarm;
import org.charkoni.contracts.log.AlarmStore;

/** The alarms that any instance has raised over this database. */
@ApplicationScoped
public class AlarmRepository implements AlarmStore, PanacheRepositoryBase<AlarmEntity, AlarmEntity.Key> {
    @Override
    public List<Alarm> read() {
        return DatabaseErrors.inTransaction(() -> listAll(Sort.by("number")).stream()
                .map(row -> new Alarm(Alarm.Kind.valueOf(row.kind), row.subject, row.detail))
                .toList());
    }

    @Override
    public void keep(Alarm alarm) {
        DatabaseErrors.inTransaction(() -> getSession()
                .createMutationQuery(
                        "insert into Alarm (kind, subject, detail) values (?1, ?2, ?3) on conflict do nothing")
                .setParameter(1, alarm.kind().name())
                .setParameter(2, alarm.subject())
                .setParameter(3, alarm.detail())
                .executeUpdate());
    }
}
