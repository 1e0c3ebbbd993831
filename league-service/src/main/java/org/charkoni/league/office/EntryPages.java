package org.charkoni.league.office;

import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.league.desk.EntryDesk;
import org.charkoni.league.desk.TournamentDesk;
import org.charkoni.league.noticeboard.EntryBoard;
import org.charkoni.league.noticeboard.EntryBoard.AdjustmentView;
import org.charkoni.league.noticeboard.EntryBoard.EntryView;
import org.charkoni.league.noticeboard.NameBook;
import org.charkoni.league.noticeboard.Names;
import org.charkoni.league.tournament.Layout;
import org.charkoni.league.tournament.Tournament;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;

/** A tournament's field, and all that can befall one entry. */
@Path("/desk/tournaments/{id}/entries")
@Blocking
@Produces(MediaType.TEXT_HTML)
@Consumes(MediaType.APPLICATION_FORM_URLENCODED)
public class EntryPages {
    private final Office office;
    private final EntryDesk desk;
    private final TournamentDesk tournaments;
    private final EntryBoard board;
    private final NameBook book;

    EntryPages(Office office, EntryDesk desk, TournamentDesk tournaments, EntryBoard board, NameBook book) {
        this.office = office;
        this.desk = desk;
        this.tournaments = tournaments;
        this.board = board;
        this.book = book;
    }

    @GET
    @Operation(hidden = true)
    public TemplateInstance entries(@RestPath TournamentId id) {
        Tournament tournament = office.tournament(id);
        Layout layout = Layout.of(tournament.setup().terms(), tournament.setup().entriesPerTable());
        boolean pairs = layout.rules().partnership() && layout.entriesPerTable() == layout.sides();
        List<Choice> free = office.roster(tournament.club()).stream()
                .filter(player -> !tournament.entries().byPlayer().containsKey(player.id()))
                .map(Choice::ofPlayer)
                .toList();
        return Templates.entries(office.at(tournament), office.entries(tournament), free, pairs);
    }

    @POST
    @Operation(hidden = true)
    public Response enter(@RestPath TournamentId id, FilledForm form) {
        desk.enter(office.caller(), id, new EntryDesk.NewEntry(form.ids("players", PlayerId::new), null));
        return Then.refresh();
    }

    /** An entry that is given another's number goes ahead of it if it moves up, and behind it if it moves down. */
    @POST
    @Path("/seeding")
    @Operation(hidden = true)
    public Response seed(@RestPath TournamentId id, FilledForm form) {
        List<EntryId> shown = form.ids("entry", EntryId::new);
        Map<EntryId, Integer> wanted = new HashMap<>();
        Map<EntryId, Integer> moved = new HashMap<>();
        for (int place = 1; place <= shown.size(); place++) {
            EntryId entry = shown.get(place - 1);
            int seed = Objects.requireNonNullElse(form.wholeIfGiven("seed." + entry), place);
            wanted.put(entry, seed);
            moved.put(entry, Integer.signum(seed - place));
        }
        List<EntryId> order = shown.stream()
                .sorted(Comparator.<EntryId>comparingInt(entry -> wanted.getOrDefault(entry, 0))
                        .thenComparingInt(entry -> moved.getOrDefault(entry, 0)))
                .toList();
        desk.seed(office.caller(), id, new EntryDesk.NewSeeding(order));
        return Then.refresh();
    }

    @POST
    @Path("/seeding-by-rating")
    @Operation(hidden = true)
    public Response seedByRating(@RestPath TournamentId id) {
        desk.seedByRating(office.caller(), id);
        return Then.refresh();
    }

    @GET
    @Path("/{entry}")
    @Operation(hidden = true)
    public TemplateInstance entry(@RestPath TournamentId id, @RestPath EntryId entry) {
        Tournament tournament = office.tournament(id);
        EntryView view = board.entry(tournament, entry, office.audience());
        Names names = book.names(
                tournament.club(),
                view.substitutes().stream().flatMap(turn -> Stream.of(turn.player(), turn.replaces())),
                office.audience());
        List<String> substitutes = view.substitutes().stream()
                .map(turn -> "Round " + turn.round() + ": " + names.of(turn.player()) + " plays for "
                        + names.of(turn.replaces()))
                .toList();
        List<AdjustmentView> adjustments = board.adjustments(tournament.adjustments().stream()
                .filter(made -> made.entry().equals(entry))
                .toList());
        return Templates.entry(
                office.at(tournament),
                view,
                office.roster(tournament.club()).stream().map(Choice::ofPlayer).toList(),
                substitutes,
                adjustments);
    }

    @POST
    @Path("/{entry}/removal")
    @Operation(hidden = true)
    public Response remove(@RestPath TournamentId id, @RestPath EntryId entry) {
        desk.remove(office.caller(), id, entry);
        return Then.open(Office.urlOf(id) + "/entries");
    }

    @POST
    @Path("/{entry}/withdrawal")
    @Operation(hidden = true)
    public Response withdraw(@RestPath TournamentId id, @RestPath EntryId entry, FilledForm form) {
        desk.withdraw(office.caller(), id, entry, new EntryDesk.Withdrawal(form.textIfGiven("reason")));
        return Then.refresh();
    }

    @POST
    @Path("/{entry}/return")
    @Operation(hidden = true)
    public Response bringBack(@RestPath TournamentId id, @RestPath EntryId entry) {
        desk.bringBack(office.caller(), id, entry);
        return Then.refresh();
    }

    @POST
    @Path("/{entry}/byes")
    @Operation(hidden = true)
    public Response requestBye(@RestPath TournamentId id, @RestPath EntryId entry, FilledForm form) {
        desk.requestBye(
                office.caller(),
                id,
                entry,
                new EntryDesk.ByeRequest(form.whole("round"), form.numberIfGiven("points")));
        return Then.refresh();
    }

    @POST
    @Path("/{entry}/byes/{round}/cancellation")
    @Operation(hidden = true)
    public Response cancelBye(@RestPath TournamentId id, @RestPath EntryId entry, @RestPath int round) {
        desk.cancelBye(office.caller(), id, entry, round);
        return Then.refresh();
    }

    @POST
    @Path("/{entry}/substitutes")
    @Operation(hidden = true)
    public Response substitute(@RestPath TournamentId id, @RestPath EntryId entry, FilledForm form) {
        PlayerId replaces = form.has("replaces") ? form.id("replaces", PlayerId::new) : null;
        desk.substitute(
                office.caller(),
                id,
                entry,
                new EntryDesk.NewSubstitute(form.whole("round"), form.id("player", PlayerId::new), replaces));
        return Then.refresh();
    }

    @POST
    @Path("/{entry}/adjustments")
    @Operation(hidden = true)
    public Response adjust(@RestPath TournamentId id, @RestPath EntryId entry, FilledForm form) {
        tournaments.adjust(
                office.caller(),
                id,
                new TournamentDesk.NewAdjustment(
                        entry, form.number("points"), form.text("reason"), form.wholeIfGiven("round")));
        return Then.refresh();
    }
}
