package org.charkoni.servers;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrokerTest {
    @Test
    void keepsItsTopicsOverARestartOnOtherPortsAndFlushesEveryRecord(@TempDir Path directory) throws Exception {
        try (Broker broker = Broker.start(BrokerSettings.single(directory));
                Admin admin = admin(broker)) {
            admin.createTopics(List.of(new NewTopic("throws", 1, (short) 1)))
                    .all()
                    .get();
        }
        try (Broker broker = Broker.start(BrokerSettings.single(directory));
                Admin admin = admin(broker)) {
            assertThat(admin.listTopics().names().get()).containsExactly("throws");
            Config topic = settings(admin, ConfigResource.Type.TOPIC, "throws");
            assertThat(topic.get("flush.messages").value()).isEqualTo("1");
            assertThat(topic.get("retention.ms").value()).isEqualTo("-1");
            Config node = settings(admin, ConfigResource.Type.BROKER, "1");
            assertThat(node.get("auto.create.topics.enable").value()).isEqualTo("false");
        }
    }

    @Test
    void settingsReachAChildJvmUnchanged() {
        var nodes =
                List.of(new BrokerSettings.Node(1, 2), new BrokerSettings.Node(3, 4), new BrokerSettings.Node(5, 6));
        var settings = new BrokerSettings(Path.of("/a club/kafka"), "cluster", 2, nodes);

        assertThat(BrokerSettings.fromArguments(settings.toArguments().toArray(String[]::new)))
                .isEqualTo(settings);
    }

    private static Admin admin(Broker broker) {
        return Admin.create(Map.of("bootstrap.servers", broker.bootstrapServers()));
    }

    private static Config settings(Admin admin, ConfigResource.Type type, String name) throws Exception {
        var resource = new ConfigResource(type, name);
        return admin.describeConfigs(List.of(resource)).all().get().get(resource);
    }
}
