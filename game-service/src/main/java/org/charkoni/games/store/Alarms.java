package org.charkoni.games.store;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import org.charkoni.contracts.log.Alarm;
import org.charkoni.contracts.log.AlarmBook;
import org.charkoni.games.store.Key.Shelf;

/** The alarms that have been raised over this store. */
@Singleton
class Alarms implements AlarmBook {
    private final Store store;

    Alarms(Store store) {
        this.store = store;
    }

    @Override
    public List<Alarm> read() {
        List<Alarm> alarms = new ArrayList<>();
        store.scan(
                Shelf.ALARM.key(), Shelf.ALARM.key(), (key, alarm) -> alarms.add(Store.fromJson(alarm, Alarm.class)));
        return alarms;
    }

    @Override
    public void keep(Alarm alarm) {
        store.put(Shelf.ALARM.key().and(alarm.key()), Store.toJson(alarm));
    }
}
