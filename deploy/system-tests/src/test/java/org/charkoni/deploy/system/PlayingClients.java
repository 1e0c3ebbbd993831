package org.charkoni.deploy.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BooleanSupplier;
import org.charkoni.contracts.log.CommandId;
import org.charkoni.deploy.system.Replicas.Answer;

/** Clients who play until they are closed, whatever befalls the servers, and remember every answer. */
final class PlayingClients implements AutoCloseable {

    /** The shortest game there is. */
    private static final String VARIANT = "sadurangam";

    private static final long THINKING_MILLIS = 40;
    private static final int SOME_ACTIONS = 5;

    /** A tournament of one game, which has been played out. */
    record Match(String tournament, String winningPlayer) {}

    final Replicas league;
    final Replicas games;
    final String tokenId;

    /** Every write that was answered as a success, and for an action the game's hash in the answer. */
    final Map<CommandId, String> answered = new ConcurrentHashMap<>();

    final Queue<Match> matches = new ConcurrentLinkedQueue<>();

    private final ReadWriteLock writing = new ReentrantReadWriteLock(true);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Future<?>> running = new ArrayList<>();
    private final List<AtomicLong> actions = List.of(new AtomicLong(), new AtomicLong(), new AtomicLong());

    /** One client plays friendly games, which need no league, and two play tournaments. */
    PlayingClients(Replicas league, Replicas games, String tokenId) {
        this.league = league;
        this.games = games;
        this.tokenId = tokenId;
        String club = "clubs/" + create(league, "clubs", Map.of("name", "The crowd"));
        forEver(() -> play(newGame("server"), "server", actions.get(0)));
        forEver(() -> playMatch(club, "table", actions.get(1)));
        forEver(() -> playMatch(club, "online", actions.get(2)));
    }

    /** Returns once every client has had some more actions answered. */
    void awaitPlay() {
        awaitActions(actions);
    }

    void awaitFriendlyPlay() {
        awaitActions(actions.subList(0, 1));
    }

    void awaitAnotherMatch() {
        int before = matches.size();
        awaitCondition(() -> matches.size() > before);
    }

    /** Runs {@code work} while no write is under way or of unknown outcome. */
    <T> T whilePaused(Callable<T> work) throws Exception {
        assertThat(writing.writeLock().tryLock(CommandRun.TIMEOUT.toSeconds(), TimeUnit.SECONDS))
                .as("every write has an answer")
                .isTrue();
        try {
            return work.call();
        } finally {
            writing.writeLock().unlock();
        }
    }

    String newGame(String dice) {
        return create(games, "games", Map.of("variant", VARIANT, "seats", List.of("south", "north"), "dice", dice));
    }

    String create(Replicas service, String path, Object body) {
        return accepted(service, path, body).path("id").asText();
    }

    JsonNode accepted(Replicas service, String path, Object body) {
        Answer answer = write(service, service.next(), path, body);
        assertThat(answer.status()).as("%s answered %s", path, answer.body()).isBetween(200, 201);
        return answer.body();
    }

    Answer write(Replicas service, int instance, String path, Object body) {
        String key = UUID.randomUUID().toString();
        writing.readLock().lock();
        try {
            Answer answer = service.insist(instance, path, body, key);
            note(path, key, answer);
            return answer;
        } finally {
            writing.readLock().unlock();
        }
    }

    void note(String path, String key, Answer answer) {
        if (answer.status() / 100 == 2) {
            answered.put(
                    CommandId.of(tokenId, "POST", "/api/v1/" + path, key),
                    path.endsWith("/actions") ? answer.body().path("hash").asText() : "");
        }
    }

    /** The next thing to do in a game. With real cowries, the version seeds the throw. */
    static Map<String, Object> nextAction(JsonNode game, String dice) {
        JsonNode moves = game.at("/turn/moves");
        long version = game.path("version").asLong();
        Map<String, Object> action = new HashMap<>(Map.of("expectedVersion", version, "type", "throw"));
        if (!moves.isEmpty()) {
            JsonNode move = moves.get(moves.size() - 1);
            action.putAll(Map.of("type", "move", "using", move.path("using"), "parts", move.path("parts")));
        } else if (dice.equals("table")) {
            action.put("mouthsUp", Integer.bitCount(new SplittableRandom(version).nextInt(16)));
        }
        return action;
    }

    /** Returns a tournament of two that is ready to be paired. */
    String newTournament(String club, String play) {
        Map<String, Object> rules =
                Map.of("name", "Cup", "variant", VARIANT, "play", play, "format", Map.of("type", "round-robin"));
        String tournament = create(league, club + "/tournaments", rules);
        for (int entry = 0; entry < 2; entry++) {
            String player = create(league, club + "/players", Map.of("name", "Player " + UUID.randomUUID()));
            create(league, "tournaments/" + tournament + "/entries", Map.of("players", List.of(player)));
        }
        return tournament;
    }

    @Override
    public void close() throws InterruptedException {
        threads.shutdownNow();
        assertThat(threads.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
    }

    private Void playMatch(String club, String play, AtomicLong count) throws InterruptedException {
        String tournament = newTournament(club, play);
        JsonNode table = accepted(league, "tournaments/" + tournament + "/rounds", Map.of("number", 1))
                .at("/tables/0");
        JsonNode game = play(table.path("gameId").asText(), play, count);
        table.path("seats").forEachEntry((seat, player) -> {
            if (game.path("places").path(seat).asInt() == 1) {
                matches.add(new Match(tournament, player.asText()));
            }
        });
        return null;
    }

    private JsonNode play(String id, String dice, AtomicLong count) throws InterruptedException {
        JsonNode game = games.get("games/" + id);
        while (game.path("status").asText().equals("playing")) {
            Thread.sleep(THINKING_MILLIS);
            game = accepted(games, "games/" + id + "/actions", nextAction(game, dice));
            count.incrementAndGet();
        }
        return game;
    }

    private void forEver(Callable<?> work) {
        running.add(threads.submit(() -> {
            while (true) {
                work.call();
            }
        }));
    }

    private void awaitActions(List<AtomicLong> counts) {
        for (AtomicLong count : counts) {
            long wanted = count.get() + SOME_ACTIONS;
            awaitCondition(() -> count.get() >= wanted);
        }
    }

    private void awaitCondition(BooleanSupplier condition) {
        await().atMost(CommandRun.TIMEOUT).until(() -> {
            for (Future<?> client : running) {
                if (client.isDone()) {
                    client.get(); // A client ends only by failing.
                }
            }
            return condition.getAsBoolean();
        });
    }
}
