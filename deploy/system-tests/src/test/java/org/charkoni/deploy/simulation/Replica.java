package org.charkoni.deploy.simulation;

import java.time.Clock;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.id.TextId;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Codec;
import org.charkoni.contracts.log.CommandId;
import org.charkoni.contracts.log.Deadline;
import org.charkoni.contracts.log.Head;
import org.charkoni.contracts.log.Log;
import org.charkoni.contracts.log.LogHealth;
import org.charkoni.contracts.log.Partition;
import org.charkoni.contracts.log.RecordAcceptor;
import org.charkoni.contracts.log.StreamHeads;
import org.charkoni.contracts.log.StreamWriter;
import org.charkoni.contracts.log.Topic;
import org.charkoni.contracts.log.Unavailable;
import org.charkoni.contracts.refusal.Refused;
import org.charkoni.deploy.simulation.MemoryLog.Parcel;
import org.charkoni.games.game.Game;
import org.charkoni.league.tournament.Tournament;

/**
 * One instance with a store of its own, doing the work of both services. Wherever a real one could be paused, it lets
 * the rest of the {@link SimulatedCluster} run, so one thread and one seed give every interleaving.
 */
final class Replica implements Log {
    static final Codec<GameEvent> GAMES = new Codec<>(GameEvent.class);
    static final Codec<LeagueEvent> LEAGUE = new Codec<>(LeagueEvent.class);

    final LogHealth health = new LogHealth();
    final SimulatedStore<GameEvent, Game> games = new SimulatedStore<>(
            GAMES, (game, record) -> game == null ? Game.of(record.events()) : game.evolve(record.events()));
    final SimulatedStore<LeagueEvent, Tournament> club = new SimulatedStore<>(LEAGUE, SimulatedTournament::evolve);
    final Set<TextId> texts = new HashSet<>();
    final StreamWriter<GameEvent> gameWriter;
    final StreamWriter<LeagueEvent> clubWriter;

    private final SimulatedCluster world;
    private final RecordAcceptor acceptor = new RecordAcceptor(health);
    private final Map<Partition, Integer> positions = new HashMap<>();

    Replica(SimulatedCluster world, Clock clock) {
        this.world = world;
        gameWriter = new StreamWriter<>(Topic.GAMES, GAMES, this, pausing(games), clock);
        clubWriter = new StreamWriter<>(Topic.LEAGUE, LEAGUE, this, pausing(club), clock);
    }

    @Override
    public void append(Topic topic, UUID key, byte[] value, Deadline deadline) {
        append(topic, Map.of(key, value));
    }

    @Override
    public void appendTexts(UUID stream, Map<UUID, byte[]> texts, Deadline deadline) {
        append(Topic.PERSONAL, texts);
    }

    private void append(Topic topic, Map<UUID, byte[]> records) {
        records.forEach((key, value) -> {
            Parcel parcel = new Parcel(topic, key, value);
            world.pause(this);
            if (world.strikes(SimulatedFault.RECORD_LOST)) {
                throw unavailable();
            }
            if (world.strikes(SimulatedFault.RECORD_LATE)) {
                world.log.delay(parcel);
                throw unavailable();
            }
            int end = world.log.land(parcel);
            if (world.strikes(SimulatedFault.DUPLICATE)) {
                world.log.delay(parcel);
            }
            world.pause(this);
            if (world.strikes(SimulatedFault.ACKNOWLEDGEMENT_LOST)) {
                throw unavailable();
            }
            readTo(MemoryLog.partitionOf(topic, key), end);
        });
    }

    @Override
    public long epoch() {
        return 0;
    }

    @Override
    public void catchUp(Topic topic, UUID key, Deadline deadline) {
        if (world.strikes(SimulatedFault.KAFKA_SILENT)) {
            throw unavailable();
        }
        readAll(MemoryLog.partitionOf(topic, key));
        world.pause(this);
    }

    @Override
    public void catchUp(Topic topic, Deadline deadline) {
        world.log.partitions().stream().filter(each -> each.topic() == topic).forEach(this::readAll);
    }

    /** A few records of any one partition. */
    void readSome() {
        Partition partition = world.oneOf(world.log.partitions());
        readTo(partition, Math.min(position(partition) + 1 + world.random.nextInt(4), end(partition)));
    }

    void readEverything() {
        world.log.partitions().forEach(this::readAll);
    }

    /** The store has lost its latest batches, or all of them, and reads on from what it has. */
    void restart() {
        for (Partition partition : world.log.partitions()) {
            int kept = Math.max(0, position(partition) - world.random.nextInt(6));
            positions.put(partition, kept);
            if (partition.topic().isPermanent()) {
                (partition.topic() == Topic.GAMES ? games : club).forgetFrom(partition, kept);
            }
        }
    }

    private void readAll(Partition partition) {
        readTo(partition, end(partition));
    }

    private void readTo(Partition partition, int end) {
        if (position(partition) >= end) {
            return;
        }
        Batch batch = new Batch(partition, world.log.records(partition).subList(position(partition), end));
        switch (partition.topic()) {
            case GAMES -> games.apply(batch, acceptor, world.rule);
            case LEAGUE -> club.apply(batch, acceptor, world.rule);
            case PERSONAL -> texts.addAll(acceptor.texts(batch).keySet());
        }
        positions.put(partition, end);
    }

    private int position(Partition partition) {
        return positions.getOrDefault(partition, 0);
    }

    private int end(Partition partition) {
        return world.log.records(partition).size();
    }

    /** The follower is a thread of its own, so the store may move on between any two of the writer's looks at it. */
    private StreamHeads pausing(StreamHeads store) {
        return new StreamHeads() {
            @Override
            public Head head(UUID stream) {
                return thenPause(store.head(stream));
            }

            @Override
            public OptionalLong versionOf(UUID stream, CommandId command) {
                return thenPause(store.versionOf(stream, command));
            }
        };
    }

    private <T> T thenPause(T seen) {
        world.pause(this);
        return seen;
    }

    private static Refused unavailable() {
        return new Unavailable("The simulated log did not answer.").raised();
    }
}
