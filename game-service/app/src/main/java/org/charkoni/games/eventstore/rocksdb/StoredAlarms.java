package org.charkoni.games.eventstore.rocksdb;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import org.charkoni.contracts.log.Alarm;
import org.charkoni.contracts.log.AlarmStore;

/** The alarms that have been raised over this store. */
@Singleton
class StoredAlarms implements AlarmStore {
    private final RocksStore store;

    StoredAlarms(RocksStore store) {
        this.store = store;
    }

    @Override
    public List<Alarm> read() {
        List<Alarm> alarms = new ArrayList<>();
        store.scan(
                KeyPrefix.ALARM.key(),
                KeyPrefix.ALARM.key(),
                (key, alarm) -> alarms.add(RocksStore.fromJson(alarm, Alarm.class)));
        return alarms;
    }

    @Override
    public void keep(Alarm alarm) {
        store.put(KeyPrefix.ALARM.key().and(alarm.key()), RocksStore.toJson(alarm));
    }
}
