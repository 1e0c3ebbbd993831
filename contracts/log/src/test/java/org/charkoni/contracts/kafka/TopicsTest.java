package org.charkoni.contracts.kafka;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.charkoni.contracts.log.Topic;
import org.junit.jupiter.api.Test;

class TopicsTest {
    @Test
    void anySettingThatTheBrokerDoesNotReportIsNamed() {
        Map<String, String> safe = Topics.settings(Topic.PERSONAL, 3);
        Topics.requireSafe(Topic.PERSONAL, 3, reported(safe));

        for (String name : safe.keySet()) {
            Map<String, String> others = new HashMap<>(safe);
            others.remove(name);
            assertThatThrownBy(() -> Topics.requireSafe(Topic.PERSONAL, 3, reported(others)))
                    .isInstanceOf(UnsafeLog.class)
                    .hasMessageContaining("does not report " + name);
        }
    }

    private static Config reported(Map<String, String> settings) {
        return new Config(settings.entrySet().stream()
                .map(setting -> new ConfigEntry(setting.getKey(), setting.getValue()))
                .toList());
    }
}
