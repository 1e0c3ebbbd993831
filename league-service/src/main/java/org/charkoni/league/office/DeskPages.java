package org.charkoni.league.office;

import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.http.access.Caller;
import org.charkoni.league.club.Club;
import org.charkoni.league.desk.ClubDesk;
import org.charkoni.league.desk.TokenDesk;
import org.charkoni.league.noticeboard.ClubBoard.ClubView;
import org.charkoni.league.noticeboard.Names;
import org.charkoni.league.store.Archive;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** Where a sign-in link leads: the admin to every club, and anybody else to their own. */
@Path("/desk")
@Blocking
@Produces(MediaType.TEXT_HTML)
@Consumes(MediaType.APPLICATION_FORM_URLENCODED)
public class DeskPages {
    private final Office office;
    private final Archive archive;
    private final ClubDesk desk;
    private final TokenDesk tokens;

    DeskPages(Office office, Archive archive, ClubDesk desk, TokenDesk tokens) {
        this.office = office;
        this.archive = archive;
        this.desk = desk;
        this.tokens = tokens;
    }

    @GET
    @Operation(hidden = true)
    public Response home() {
        Caller caller = office.caller();
        ClubId own = caller.grant().scope().club();
        if (own != null) {
            return Then.see(Office.urlOf(own));
        }
        caller.requireAdmin();
        List<ClubView> clubs = archive.clubs().stream()
                .map(id -> ClubView.of(archive.club(id)))
                .sorted(Comparator.comparing(ClubView::name, Names.ALPHABETICAL))
                .toList();
        List<HeldLink> held = tokens.list(caller, null).stream()
                .map(grant -> HeldLink.of(grant, "", caller))
                .toList();
        return Then.show(Templates.clubs(clubs, held));
    }

    @POST
    @Operation(hidden = true)
    public Response found(FilledForm form) {
        Club club = desk.found(office.caller(), new ClubDesk.NewClub(form.text("name")));
        return Then.open(Office.urlOf(club.id()));
    }

    @GET
    @Path("/house-rules")
    @Operation(hidden = true)
    public TemplateInstance houseRules(@QueryParam("variant") @Nullable String variant) {
        return Templates.houseRules(variant == null ? GameFields.usual() : GameFields.of(variant));
    }

    @POST
    @Path("/links/{token}/revocation")
    @Operation(hidden = true)
    public Response revoke(@RestPath UUID token) {
        tokens.revoke(office.caller(), null, token);
        return Then.refresh();
    }
}
