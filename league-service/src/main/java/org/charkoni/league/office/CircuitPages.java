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
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.charkoni.contracts.id.CircuitId;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.league.circuit.Circuit;
import org.charkoni.league.desk.CircuitDesk;
import org.charkoni.league.noticeboard.CircuitBoard.CircuitView;
import org.charkoni.league.noticeboard.TournamentView;
import org.charkoni.league.store.Archive;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;

/** Sets up a circuit, or changes one. */
@Path("/desk/clubs/{club}/circuits")
@Blocking
@Produces(MediaType.TEXT_HTML)
@Consumes(MediaType.APPLICATION_FORM_URLENCODED)
public class CircuitPages {
    private static final String USUAL_POINTS = "10, 8, 6, 5, 4, 3, 2, 1";

    private final Office office;
    private final Archive archive;
    private final CircuitDesk desk;

    CircuitPages(Office office, Archive archive, CircuitDesk desk) {
        this.office = office;
        this.archive = archive;
        this.desk = desk;
    }

    @GET
    @Operation(hidden = true)
    public TemplateInstance newCircuit(@RestPath ClubId club) {
        return Templates.circuit(office.at(club), null, USUAL_POINTS, tournaments(club, List.of()));
    }

    @POST
    @Operation(hidden = true)
    public Response create(@RestPath ClubId club, FilledForm form) {
        return toList(desk.create(
                office.caller(),
                club,
                new CircuitDesk.NewCircuit(
                        form.text("name"),
                        form.numbers("points"),
                        form.wholeIfGiven("best"),
                        form.ids("tournaments", TournamentId::new))));
    }

    @GET
    @Path("/{id}")
    @Operation(hidden = true)
    public TemplateInstance circuit(@RestPath CircuitId id) {
        CircuitView circuit = CircuitView.of(archive.circuit(id));
        return Templates.circuit(
                office.at(circuit.club()),
                circuit,
                PlainWords.numbers(circuit.points()),
                tournaments(circuit.club(), circuit.tournaments()));
    }

    @POST
    @Path("/{id}")
    @Operation(hidden = true)
    public Response change(@RestPath CircuitId id, FilledForm form) {
        int best = Objects.requireNonNullElse(form.wholeIfGiven("best"), 0);
        return toList(desk.change(
                office.caller(),
                id,
                new CircuitDesk.CircuitChange(
                        form.text("name"), form.numbers("points"), best, form.ids("tournaments", TournamentId::new))));
    }

    /** Those in the circuit first, in its order; then the rest, oldest first. */
    private List<Choice> tournaments(ClubId club, List<TournamentId> chosen) {
        List<TournamentView> all = new ArrayList<>(office.tournaments(club));
        Collections.reverse(all);
        all.sort(Comparator.comparingInt(one -> chosen.contains(one.id()) ? chosen.indexOf(one.id()) : chosen.size()));
        return all.stream()
                .map(one -> new Choice(one.id().toString(), one.name(), chosen.contains(one.id())))
                .toList();
    }

    private static Response toList(Circuit circuit) {
        return Then.open(Office.urlOf(circuit.club()) + "/seasons");
    }
}
