package org.charkoni.games;

import com.fasterxml.jackson.databind.node.TextNode;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.charkoni.contracts.access.Actor;
import org.charkoni.contracts.access.Role;
import org.charkoni.contracts.access.Scope;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.id.TableId;
import org.charkoni.contracts.id.TextId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.league.RoundEvent.RoundPublished;
import org.charkoni.contracts.league.Sitter;
import org.charkoni.contracts.league.TablePlan;
import org.charkoni.contracts.league.Terms;
import org.charkoni.contracts.log.Codec;
import org.charkoni.contracts.log.CommandId;
import org.charkoni.contracts.log.Deadline;
import org.charkoni.contracts.log.Envelope;
import org.charkoni.contracts.log.Log;
import org.charkoni.contracts.log.Topic;
import org.charkoni.contracts.personal.PersonalText;
import org.charkoni.contracts.variant.Seat;

/** Appends one club's events to the real league topic, as the league service would. */
public final class ClubStream {
    public final ClubId id = new ClubId(UUID.randomUUID());
    public final TournamentId tournament = new TournamentId(UUID.randomUUID());
    public final PlayerId south = new PlayerId(UUID.randomUUID());
    public final PlayerId north = new PlayerId(UUID.randomUUID());

    private final Log log;
    private Hash head = Hash.NONE;
    private long version;

    public ClubStream(Log log) {
        this.log = log;
    }

    public void append(LeagueEvent... events) {
        byte[] record = new Codec<>(LeagueEvent.class)
                .encode(new Envelope<>(
                        1,
                        id.value(),
                        ++version,
                        head,
                        CommandId.random(),
                        Instant.now(),
                        Actor.SERVICE,
                        List.of(events)));
        head = Hash.of(record);
        log.append(Topic.LEAGUE, id.value(), record, Deadline.forRequest());
    }

    public TextId text(String words) {
        UUID text = UUID.randomUUID();
        log.appendTexts(id.value(), Map.of(text, PersonalText.encode(words)), Deadline.forRequest());
        return new TextId(text);
    }

    /** Publishes a first round of one table, where South is to throw for who begins. */
    public TableId table(Terms.Play play) {
        TableId table = new TableId(UUID.randomUUID());
        List<Sitter> sitters = sitters(south, north);
        List<List<EntryId>> sides =
                sitters.stream().map(sitter -> List.of(sitter.entry())).toList();
        Terms terms = new Terms("chauka-bara", Map.of("throws", TextNode.valueOf("until-no-grace")), play);
        append(new RoundPublished(
                tournament, 1, terms, List.of(new TablePlan(table, sides, sitters, null)), List.of(), false));
        return table;
    }

    public static List<Sitter> sitters(PlayerId south, PlayerId north) {
        return List.of(
                new Sitter(Seat.SOUTH, new EntryId(UUID.randomUUID()), south),
                new Sitter(Seat.NORTH, new EntryId(UUID.randomUUID()), north));
    }

    public Client official(Role role) {
        return new Client(role, Scope.ofClub(id));
    }

    public Client scorer(TableId table) {
        return new Client(Role.SCORER, new Scope(id, table, null, null));
    }

    public Client player(TableId table, Seat seat) {
        return new Client(Role.PLAYER, new Scope(id, table, null, seat));
    }
}
