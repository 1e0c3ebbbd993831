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
import java.util.Collections;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.league.Terms;
import org.charkoni.league.desk.DivisionChoice;
import org.charkoni.league.desk.NewSeason;
import org.charkoni.league.desk.SeasonDesk;
import org.charkoni.league.desk.ShortNameDesk;
import org.charkoni.league.noticeboard.CircuitBoard.CircuitView;
import org.charkoni.league.noticeboard.SeasonBoard;
import org.charkoni.league.store.Archive;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;

/** Lists a club's seasons and circuits, drafts a season, and takes the short name by which a website finds it. */
@Path("/desk/clubs/{club}")
@Blocking
@Produces(MediaType.TEXT_HTML)
@Consumes(MediaType.APPLICATION_FORM_URLENCODED)
public class SeasonListPages {
    private static final int MOST_DIVISIONS_AT_FIRST = 20;

    private final Office office;
    private final Archive archive;
    private final SeasonDesk desk;
    private final ShortNameDesk shortNames;
    private final SeasonBoard board;

    SeasonListPages(Office office, Archive archive, SeasonDesk desk, ShortNameDesk shortNames, SeasonBoard board) {
        this.office = office;
        this.archive = archive;
        this.desk = desk;
        this.shortNames = shortNames;
        this.board = board;
    }

    @GET
    @Path("/seasons")
    @Operation(hidden = true)
    public TemplateInstance seasons(@RestPath ClubId club) {
        return Templates.seasons(
                office.at(club),
                archive.seasonsOf(club).stream()
                        .map(season -> board.season(season, office.audience()))
                        .toList(),
                archive.circuitsOf(club).stream()
                        .map(archive::circuit)
                        .map(CircuitView::of)
                        .toList(),
                archive.shortNames().of(club).orElse(""));
    }

    @GET
    @Path("/new-season")
    @Operation(hidden = true)
    public TemplateInstance newSeason(@RestPath ClubId club) {
        office.caller().requireOrganiser(club);
        return Templates.newSeason(office.at(club), GameFields.usual(), SetupFields.USUAL);
    }

    @POST
    @Path("/seasons")
    @Operation(hidden = true)
    public Response draft(@RestPath ClubId club, FilledForm form) {
        int divisions = form.whole("divisions");
        if (divisions < 1 || divisions > MOST_DIVISIONS_AT_FIRST) {
            throw FilledForm.refused("Start with 1 to " + MOST_DIVISIONS_AT_FIRST + " divisions.");
        }
        NewSeason wanted = new NewSeason(
                form.text("name"),
                form.text("variant"),
                GameFields.houseRules(form),
                form.choice("play", Terms.Play.class),
                form.wholeIfGiven("entriesPerTable"),
                null,
                SetupFields.scoring(form),
                SetupFields.tieBreaks(form),
                null,
                form.dates("dates"),
                null,
                Collections.nCopies(divisions, new DivisionChoice(null, null, null)));
        return Then.open(
                "/desk/seasons/" + desk.draft(office.caller(), club, wanted).id());
    }

    @POST
    @Path("/short-name")
    @Operation(hidden = true)
    public Response takeShortName(@RestPath ClubId club, FilledForm form) {
        shortNames.take(office.caller(), club, new ShortNameDesk.ShortName(form.text("shortName")));
        return Then.refresh();
    }
}
