package org.charkoni.league.desk;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.id.TextId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.http.access.Caller;
import org.charkoni.league.club.Club;
import org.charkoni.league.imports.Answers;
import org.charkoni.league.imports.EntryImport;
import org.charkoni.league.imports.ImportReport;
import org.charkoni.league.imports.Occasion;
import org.charkoni.league.imports.Person;
import org.charkoni.league.imports.Plan;
import org.charkoni.league.imports.ResultImport;
import org.charkoni.league.imports.RosterImport;
import org.charkoni.league.noticeboard.ClubBoard;
import org.charkoni.league.spreadsheet.Form;
import org.charkoni.league.spreadsheet.Grid;
import org.charkoni.league.store.Archive;
import org.charkoni.league.store.Games;
import org.charkoni.league.tournament.Table;
import org.charkoni.league.tournament.Tournament;

/** Imports rosters, entry lists and results. A file is one command, so it is taken whole or not at all. */
@Singleton
public class ImportDesk {
    private final Scribe scribe;
    private final Archive archive;
    private final ClubBoard board;
    private final OutcomeClerk clerk;
    private final Games games;

    /** The bytes of a CSV or XLSX file, or of pasted text, and what to do with them. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
    public record Upload(byte[] bytes, boolean dryRun, Answers answers) {}

    ImportDesk(Scribe scribe, Archive archive, ClubBoard board, OutcomeClerk clerk, Games games) {
        this.scribe = scribe;
        this.archive = archive;
        this.board = board;
        this.clerk = clerk;
        this.games = games;
    }

    public ImportReport roster(Caller caller, ClubId club, Upload upload) {
        return carryOut(caller, archive.club(club).id(), upload, RosterImport.FORM, RosterImport::plan);
    }

    public ImportReport entries(Caller caller, TournamentId id, Upload upload) {
        return carryOut(
                caller,
                archive.tournament(id).club(),
                upload,
                EntryImport.FORM,
                (grid, occasion) -> EntryImport.plan(grid, archive.tournament(id), occasion));
    }

    public ImportReport results(Caller caller, TournamentId id, Upload upload) {
        Tournament before = archive.tournament(id);
        caller.requireOrganiser(before.club());
        clerk.catchUp(id);
        return carryOut(caller, before.club(), upload, ResultImport.FORM, (grid, occasion) -> {
            Tournament tournament = archive.tournament(id);
            return ResultImport.plan(grid, tournament, occasion, table -> isUnderWay(tournament, table));
        });
    }

    /** A table that the file itself makes has no game to look up. */
    private boolean isUnderWay(Tournament tournament, Table table) {
        GameId game = table.game();
        return game != null && tournament.rounds().tables().containsKey(table.id()) && games.somebodyMoved(game);
    }

    private ImportReport carryOut(
            Caller caller, ClubId club, Upload upload, Form form, BiFunction<Grid, Occasion, Plan> planner) {
        caller.requireOrganiser(club);
        Grid grid = Grid.read(upload.bytes(), form);
        if (upload.dryRun()) {
            BiFunction<String, String, TextId> unwritten =
                    (label, words) -> new TextId(caller.commandId().creates(label));
            return archive.freshIfRefused(() -> planner.apply(grid, occasion(caller, club, upload, unwritten))
                    .report());
        }
        AtomicReference<ImportReport> report = new AtomicReference<>(ImportReport.ofRepeat(grid));
        scribe.write(caller, club, draft -> {
            Plan plan = planner.apply(grid, occasion(caller, club, upload, draft::cite));
            report.set(plan.report());
            return plan.settledEvents();
        });
        return Objects.requireNonNull(report.get());
    }

    private Occasion occasion(Caller caller, ClubId id, Upload upload, BiFunction<String, String, TextId> texts) {
        Club club = archive.club(id);
        List<Person> roster = board.roster(club).stream()
                .map(player ->
                        new Person(player.id(), player.name(), player.ref(), player.publicName(), player.category()))
                .toList();
        return new Occasion(club, roster, upload.answers(), upload.dryRun(), caller.commandId()::creates, texts);
    }
}
