package org.charkoni.league.api;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.charkoni.contracts.id.CircuitId;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.http.access.Callers;
import org.charkoni.http.live.Latest;
import org.charkoni.http.live.Live;
import org.charkoni.http.live.Source;
import org.charkoni.http.live.Updates;
import org.charkoni.http.paging.Page;
import org.charkoni.http.paging.Paging;
import org.charkoni.league.desk.CircuitDesk;
import org.charkoni.league.desk.CircuitDesk.CircuitChange;
import org.charkoni.league.desk.CircuitDesk.NewCircuit;
import org.charkoni.league.noticeboard.Audience;
import org.charkoni.league.noticeboard.CircuitBoard;
import org.charkoni.league.noticeboard.CircuitBoard.CircuitStandings;
import org.charkoni.league.noticeboard.CircuitBoard.CircuitView;
import org.charkoni.league.store.Archive;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/api/v1")
@Tag(name = "Circuits")
public class CircuitRoutes {
    private static final String CIRCUIT = "/circuits/{circuit}";

    private final Live live;
    private final Callers callers;
    private final CircuitDesk desk;
    private final Archive archive;
    private final CircuitBoard board;

    CircuitRoutes(Live live, Callers callers, CircuitDesk desk, Archive archive, CircuitBoard board) {
        this.live = live;
        this.callers = callers;
        this.desk = desk;
        this.archive = archive;
        this.board = board;
    }

    @POST
    @Path("/clubs/{club}/circuits")
    @ResponseStatus(201)
    @Operation(operationId = "createCircuit", summary = "Set up a circuit")
    public CircuitView create(@RestPath ClubId club, NewCircuit circuit) {
        return CircuitView.of(desk.create(callers.current(), club, circuit));
    }

    @GET
    @Path("/clubs/{club}/circuits")
    @Operation(operationId = "listCircuits", summary = "List a club's circuits, newest first")
    public Page<CircuitView> list(@RestPath ClubId club, @BeanParam Paging paging) {
        return paging.of(archive.circuitsOf(club), id -> id).map(this::get);
    }

    @GET
    @Path(CIRCUIT)
    @Operation(operationId = "getCircuit", summary = "Get a circuit")
    public CircuitView get(@RestPath CircuitId circuit) {
        return CircuitView.of(archive.circuit(circuit));
    }

    @PATCH
    @Path(CIRCUIT)
    @Operation(operationId = "changeCircuit", summary = "Change a circuit's name, points or tournaments")
    public CircuitView change(@RestPath CircuitId circuit, CircuitChange change) {
        return CircuitView.of(desk.change(callers.current(), circuit, change));
    }

    @GET
    @Path(CIRCUIT + "/standings")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(operationId = "getCircuitStandings", summary = "Get a circuit's standings")
    public Latest<CircuitStandings> standings(@RestPath CircuitId circuit, @BeanParam StandingsRoutes.Who who) {
        return live.latest(table(circuit, who.category));
    }

    @GET
    @Path(CIRCUIT + "/standings/stream")
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Operation(operationId = "streamCircuitStandings", summary = "Follow a circuit's standings")
    public Updates<CircuitStandings> stream(@RestPath CircuitId circuit, @BeanParam StandingsRoutes.Who who) {
        return live.updates(table(circuit, who.category));
    }

    private Source<CircuitStandings> table(CircuitId circuit, @Nullable String category) {
        Audience audience = Audience.of(callers);
        return Source.of(archive.circuit(circuit).club(), () -> board.standings(circuit, category, audience));
    }
}
