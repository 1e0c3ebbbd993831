package org.charkoni.contracts.log;

import java.util.List;

/** Where a store keeps its alarms. A restart does not read the damaged records again, and must not forget them. */
public interface AlarmStore {
    AlarmStore NONE = new AlarmStore() {
        @Override
        public List<Alarm> read() {
            return List.of();
        }

        @Override
        public void keep(Alarm alarm) {}
    };

    List<Alarm> read();

    /** Keeping an alarm twice changes nothing. */
    void keep(Alarm alarm);
}
