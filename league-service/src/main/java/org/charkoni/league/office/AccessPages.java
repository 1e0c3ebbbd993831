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
import java.util.List;
import java.util.UUID;
import org.charkoni.contracts.access.Role;
import org.charkoni.contracts.access.Scope;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.http.access.Caller;
import org.charkoni.http.pages.Links;
import org.charkoni.league.desk.NewToken;
import org.charkoni.league.desk.TokenDesk;
import org.charkoni.league.desk.TokenDesk.IssuedToken;
import org.charkoni.league.noticeboard.Names;
import org.charkoni.league.store.Archive;
import org.charkoni.league.tournament.Table;
import org.charkoni.league.tournament.Tournament;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;

/** Hands out links for a club's officials, and revokes any link of the club. */
@Path("/desk/clubs/{club}/links")
@Blocking
@Produces(MediaType.TEXT_HTML)
@Consumes(MediaType.APPLICATION_FORM_URLENCODED)
public class AccessPages {
    private final Office office;
    private final Archive archive;
    private final TokenDesk desk;
    private final Links links;

    AccessPages(Office office, Archive archive, TokenDesk desk, Links links) {
        this.office = office;
        this.archive = archive;
        this.desk = desk;
        this.links = links;
    }

    @GET
    @Operation(hidden = true)
    public TemplateInstance links(@RestPath ClubId club) {
        Caller caller = office.caller();
        List<HeldLink> held = desk.list(caller, club).stream()
                .map(grant -> HeldLink.of(grant, where(grant.scope()), caller))
                .sorted(Comparator.comparing(HeldLink::holder, Names.ALPHABETICAL))
                .toList();
        return Templates.access(office.at(club), held);
    }

    @POST
    @Operation(hidden = true)
    public TemplateInstance issue(@RestPath ClubId club, FilledForm form) {
        Role role = form.choice("role", Role.class);
        IssuedToken token =
                desk.issue(office.caller(), new NewToken(role, club, null, null, null, form.wholeIfGiven("hours")));
        return Templates.issued(
                Pass.of(PlainWords.label(role.keyword()) + " " + HeldLink.codeOf(token.id()), links, "/desk", token));
    }

    @POST
    @Path("/{token}/revocation")
    @Operation(hidden = true)
    public Response revoke(@RestPath ClubId club, @RestPath UUID token) {
        desk.revoke(office.caller(), club, token);
        return Then.refresh();
    }

    private String where(Scope scope) {
        if (scope.table() == null) {
            return "";
        }
        Tournament tournament = archive.tournamentOf(scope.table());
        Table table = tournament.rounds().table(scope.table());
        String seat = scope.seat() == null ? "" : ", " + scope.seat();
        return ": " + tournament.setup().name() + ", round " + table.round() + ", table " + table.number() + seat;
    }
}
