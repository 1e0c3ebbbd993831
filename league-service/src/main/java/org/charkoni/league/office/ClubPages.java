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
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.league.Terms;
import org.charkoni.league.desk.NewTournament;
import org.charkoni.league.desk.TournamentDesk;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;

/** A club's tournaments, and setting up a new one. */
@Path("/desk/clubs/{club}")
@Blocking
@Produces(MediaType.TEXT_HTML)
@Consumes(MediaType.APPLICATION_FORM_URLENCODED)
public class ClubPages {
    private final Office office;
    private final TournamentDesk desk;

    ClubPages(Office office, TournamentDesk desk) {
        this.office = office;
        this.desk = desk;
    }

    @GET
    @Operation(hidden = true)
    public TemplateInstance club(@RestPath ClubId club) {
        return Templates.club(office.at(club), office.tournaments(club));
    }

    @GET
    @Path("/new-tournament")
    @Operation(hidden = true)
    public TemplateInstance newTournament(@RestPath ClubId club) {
        office.caller().requireOrganiser(club);
        return Templates.newTournament(office.at(club), GameFields.usual(), SetupFields.USUAL);
    }

    @POST
    @Path("/tournaments")
    @Operation(hidden = true)
    public Response create(@RestPath ClubId club, FilledForm form) {
        NewTournament wanted = new NewTournament(
                form.text("name"),
                form.text("variant"),
                GameFields.houseRules(form),
                form.choice("play", Terms.Play.class),
                form.wholeIfGiven("entriesPerTable"),
                SetupFields.format(form),
                SetupFields.scoring(form),
                SetupFields.tieBreaks(form),
                form.wholeIfGiven("roundMinutes"),
                form.wholeIfGiven("protestMinutes"),
                form.longIfGiven("seed"));
        return Then.open(Office.urlOf(desk.create(office.caller(), club, wanted).id()));
    }
}
