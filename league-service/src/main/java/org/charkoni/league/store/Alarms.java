package org.charkoni.league.store;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import org.charkoni.contracts.log.Alarm;
import org.charkoni.contracts.log.AlarmBook;

/** The alarms that any instance has raised over this database. */
@Singleton
class Alarms implements AlarmBook {
    @Override
    @Transactional
    public List<Alarm> read() {
        return CheckpointRow.getSession()
                .createNativeQuery("select kind, subject, detail from alarm order by number", Object[].class)
                .list()
                .stream()
                .map(row -> new Alarm(Alarm.Kind.valueOf((String) row[0]), (String) row[1], (String) row[2]))
                .toList();
    }

    @Override
    @Transactional
    public void keep(Alarm alarm) {
        CheckpointRow.getSession()
                .createNativeMutationQuery(
                        "insert into alarm (kind, subject, detail) values (?1, ?2, ?3) on conflict do nothing")
                .setParameter(1, alarm.kind().name())
                .setParameter(2, alarm.subject())
                .setParameter(3, alarm.detail())
                .executeUpdate();
    }
}
