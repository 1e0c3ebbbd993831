package org.charkoni.league.store;

import jakarta.inject.Singleton;
import java.util.List;
import org.charkoni.contracts.log.Alarm;
import org.charkoni.contracts.log.AlarmStore;

/** The alarms that any instance has raised over this database. */
@Singleton
class Alarms implements AlarmStore {
    private final Database database;

    Alarms(Database database) {
        this.database = database;
    }

    @Override
    public List<Alarm> read() {
        return database.read(
                "select kind, subject, detail from alarm order by number",
                row -> new Alarm(Alarm.Kind.valueOf(row.getString(1)), row.getString(2), row.getString(3)));
    }

    @Override
    public void keep(Alarm alarm) {
        database.transact(transaction -> transaction.write(
                "insert into alarm (kind, subject, detail) values (?, ?, ?) on conflict do nothing",
                alarm.kind().name(),
                alarm.subject(),
                alarm.detail()));
    }
}
