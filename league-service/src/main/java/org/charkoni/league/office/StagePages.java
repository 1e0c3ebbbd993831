package org.charkoni.league.office;

import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.league.desk.GroupDesk;
import org.charkoni.league.desk.GroupDesk.Qualification;
import org.charkoni.league.standings.Qualifiers;
import org.charkoni.league.tournament.Tournament;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;

/** Splits a field into groups, and draws a later stage's entries from earlier ones. */
@Path("/desk/tournaments/{id}")
@Blocking
@Produces(MediaType.TEXT_HTML)
@Consumes(MediaType.APPLICATION_FORM_URLENCODED)
public class StagePages {
    private final Office office;
    private final GroupDesk desk;

    StagePages(Office office, GroupDesk desk) {
        this.office = office;
        this.desk = desk;
    }

    /** Who would go through; or else the ties to settle. {@code picked} are the picks made so far. */
    public record Preview(List<String> through, List<Tie> ties, List<Choice> picked) {}

    public record Tie(int places, List<Choice> entries) {}

    @POST
    @Path("/groups")
    @Operation(hidden = true)
    public Response split(@RestPath TournamentId id, FilledForm form) {
        desk.split(office.caller(), id, new GroupDesk.NewGroups(form.wholeIfGiven("count")));
        return Then.open(Office.urlOf(id));
    }

    @POST
    @Path("/qualifiers")
    @Operation(hidden = true)
    public Response qualifiers(@RestPath TournamentId id, FilledForm form) {
        List<EntryId> chosen = form.ids("chosen", EntryId::new);
        if (!form.has("from")) {
            throw FilledForm.refused("Tick the tournaments that the qualifiers come from.");
        }
        Qualification wanted = new Qualification(
                form.ids("from", TournamentId::new), form.whole("fromEach"), form.wholeIfGiven("bestOfRest"), chosen);
        if (form.has("commit")) {
            desk.admit(office.caller(), id, wanted);
            return Then.open(Office.urlOf(id));
        }
        Qualifiers qualifiers = desk.preview(office.caller(), id, wanted);
        Map<EntryId, String> names = new HashMap<>();
        wanted.from().forEach(source -> collectNames(source, names));
        Function<EntryId, Choice> box =
                entry -> new Choice(entry.toString(), names.getOrDefault(entry, ""), chosen.contains(entry));
        List<EntryId> tied = qualifiers.ties().stream()
                .flatMap(tie -> tie.entries().stream())
                .toList();
        return Then.show(Templates.qualifiers(new Preview(
                qualifiers.entries().stream().map(box).map(Choice::label).toList(),
                qualifiers.ties().stream()
                        .map(tie -> new Tie(
                                tie.places(), tie.entries().stream().map(box).toList()))
                        .toList(),
                chosen.stream().filter(entry -> !tied.contains(entry)).map(box).toList())));
    }

    private void collectNames(TournamentId source, Map<EntryId, String> names) {
        Tournament tournament = office.tournament(source);
        names.putAll(office.entryNames(tournament));
        tournament.charter().groups().forEach(group -> collectNames(group, names));
    }
}
