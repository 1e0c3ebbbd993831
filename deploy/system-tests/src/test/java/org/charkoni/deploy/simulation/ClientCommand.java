package org.charkoni.deploy.simulation;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.charkoni.contracts.access.Actor;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.log.Command;
import org.charkoni.contracts.log.CommandAttempt;
import org.charkoni.contracts.log.CommandId;
import org.charkoni.contracts.log.Topic;
import org.charkoni.contracts.refusal.Decision;

/** One command, as its client holds it: it can be given again, to any instance, under the same id. */
final class ClientCommand {
    final Topic topic;
    final UUID stream;
    final Command command;

    /** Every version with which it was answered. */
    final Set<Long> answers = new HashSet<>();

    boolean refused;

    /** The head on which the latest try last decided, and whether that decision had events. */
    long decidedOn;

    boolean hadEvents;

    private ToLongFunction<Replica> write;

    private ClientCommand(Topic topic, UUID stream, CommandId id) {
        this.topic = topic;
        this.stream = stream;
        this.command = new Command(id, Actor.SERVICE);
    }

    static ClientCommand inGame(
            UUID game, CommandId id, BiFunction<Replica, CommandAttempt, Decision<GameEvent>> decide) {
        ClientCommand order = new ClientCommand(Topic.GAMES, game, id);
        order.write = replica -> replica.gameWriter.write(
                game, order.command, attempt -> order.noting(attempt, () -> decide.apply(replica, attempt)));
        return order;
    }

    static ClientCommand inClub(CommandId id, BiFunction<Replica, CommandAttempt, List<? extends LeagueEvent>> decide) {
        ClientCommand order = new ClientCommand(Topic.LEAGUE, SimulatedTournament.CLUB.value(), id);
        order.write = replica -> replica.clubWriter.write(
                order.stream,
                order.command,
                attempt -> order.noting(attempt, () -> Decision.of(() -> decide.apply(replica, attempt))));
        return order;
    }

    long giveTo(Replica replica) {
        decidedOn = Long.MAX_VALUE;
        hadEvents = true;
        return write.applyAsLong(replica);
    }

    private <E> Decision<E> noting(CommandAttempt attempt, Supplier<Decision<E>> decide) {
        decidedOn = attempt.head().version();
        Decision<E> decision = decide.get();
        hadEvents = decision instanceof Decision.Yes<E> yes && !yes.events().isEmpty();
        return decision;
    }
}
