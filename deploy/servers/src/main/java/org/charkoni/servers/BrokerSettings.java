package org.charkoni.servers;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.common.Uuid;

/**
 * One broker's place in a cluster whose nodes are each a broker and a controller. Ports may differ from start to start.
 *
 * @param clusterId used only when the directory is new
 * @param nodeId this broker's position in {@code nodes}, from 1
 */
public record BrokerSettings(Path directory, String clusterId, int nodeId, List<Node> nodes) {
    static final String CONTROLLER = "CONTROLLER";

    public record Node(int port, int controllerPort) {}

    public BrokerSettings {
        directory = directory.toAbsolutePath();
        nodes = List.copyOf(nodes);
        if (directory.toString().contains(",")) {
            throw new CannotStart(
                    "Kafka cannot keep its log in %s, because the path has a comma.".formatted(directory));
        }
    }

    /** A cluster of one, on free ports. */
    public static BrokerSettings single(Path directory) {
        return new BrokerSettings(
                directory, Uuid.randomUuid().toString(), 1, List.of(new Node(Ports.free(), Ports.free())));
    }

    /** Where this broker takes clients. */
    public int port() {
        return nodes.get(nodeId - 1).port();
    }

    public String bootstrapServers() {
        return nodes.stream().map(node -> address(node.port())).collect(Collectors.joining(","));
    }

    /** The arguments of {@link Broker#main}. */
    public List<String> toArguments() {
        List<String> arguments = new ArrayList<>(List.of(directory.toString(), clusterId, "" + nodeId));
        nodes.forEach(node -> arguments.addAll(List.of("" + node.port(), "" + node.controllerPort())));
        return List.copyOf(arguments);
    }

    static BrokerSettings fromArguments(String[] arguments) {
        List<Node> nodes = new ArrayList<>();
        for (int i = 3; i < arguments.length; i += 2) {
            nodes.add(new Node(Integer.parseInt(arguments[i]), Integer.parseInt(arguments[i + 1])));
        }
        return new BrokerSettings(Path.of(arguments[0]), arguments[1], Integer.parseInt(arguments[2]), nodes);
    }

    Properties toProperties() {
        Node self = nodes.get(nodeId - 1);
        Properties kafka = new Properties();
        kafka.put("process.roles", "broker,controller");
        kafka.put("node.id", "" + nodeId);
        kafka.put("controller.quorum.voters", voters());
        kafka.put("controller.listener.names", CONTROLLER);
        kafka.put(
                "listeners",
                "PLAINTEXT://%s,%s://%s".formatted(address(self.port()), CONTROLLER, address(self.controllerPort())));
        kafka.put("log.dirs", directory.toString());
        kafka.put("auto.create.topics.enable", "false");
        kafka.put("log.retention.ms", "-1");
        kafka.put("default.replication.factor", "" + nodes.size());
        kafka.put("offsets.topic.replication.factor", "" + nodes.size());
        kafka.put("offsets.topic.num.partitions", "1");
        kafka.put("min.insync.replicas", "" + (nodes.size() / 2 + 1));
        if (nodes.size() == 1) {
            // With no replica to fall back on, an acknowledgement must mean "on disk".
            kafka.put("log.flush.interval.messages", "1");
        }
        // A broker that crashed cannot return until its old session has lapsed.
        kafka.put("broker.session.timeout.ms", "4000");
        kafka.put("broker.heartbeat.interval.ms", "500");
        kafka.put("log.cleaner.dedupe.buffer.size", "" + 8 * 1024 * 1024);
        return kafka;
    }

    private String voters() {
        return IntStream.range(0, nodes.size())
                .mapToObj(i -> (i + 1) + "@" + address(nodes.get(i).controllerPort()))
                .collect(Collectors.joining(","));
    }

    private static String address(int port) {
        return Ports.LOOPBACK + ":" + port;
    }
}
