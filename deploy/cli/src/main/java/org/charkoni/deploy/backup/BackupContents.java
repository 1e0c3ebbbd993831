package org.charkoni.deploy.backup;

import java.time.Instant;
import java.util.Map;
import org.charkoni.contracts.log.Topic;

/** When a backup was taken, and how many records it holds of each topic. */
public record BackupContents(Instant taken, Map<Topic, Long> records) {

    /** The same, as a script is told it. */
    public record Counts(Instant taken, long games, long league, long personal) {}

    public Counts counts() {
        return new Counts(taken, of(Topic.GAMES), of(Topic.LEAGUE), of(Topic.PERSONAL));
    }

    public long of(Topic topic) {
        return records.getOrDefault(topic, 0L);
    }

    public String written() {
        return "%d records of games, %d of the league, %d names and texts, and the keys"
                .formatted(of(Topic.GAMES), of(Topic.LEAGUE), of(Topic.PERSONAL));
    }
}
