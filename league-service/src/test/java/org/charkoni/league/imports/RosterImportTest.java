package org.charkoni.league.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.charkoni.league.imports.Office.refusal;

import java.util.List;
import org.charkoni.contracts.league.ClubEvent;
import org.junit.jupiter.api.Test;

class RosterImportTest {
    private final Office office = Office.manual("pachisi", 2);

    @Test
    void namesMatchWhateverTheirCaseSpacingOrColumns() {
        office.roster("Surname;First name\nRao;Asha\nD'Souza;A. K.\n;Meena\n");

        ImportReport again = office.roster("ASHA   RAO\na.k. d’souza\nmeena\n");
        office.roster("Name,Surname\nAsha,Rao\nAsha Rao,Rao\n");

        assertThat(again.playersMatched()).isEqualTo(3);
        assertThat(roster()).containsExactly("Asha Rao", "A. K. D'Souza", "Meena");
    }

    @Test
    void aRefTellsNamesakesApart() {
        String file = "name,ref\nAsha,1\nAsha,\nAsha,2\n";
        office.roster(file);

        assertThat(office.roster(file).playersAdded()).isEmpty();
        office.roster("name,ref\nAsha,1.0\nAsha,２\n");
        assertThat(roster()).containsExactlyInAnyOrder("Asha (ref 1)", "Asha", "Asha (ref 2)");
        assertThat(refusal(() -> office.roster("name\nAsha\n")))
                .startsWith("Row 2, column A (name): Asha could be any of");
        assertThat(refusal(() -> office.roster("name,ref\nRavi,2\n"))).contains("belongs to Asha (ref 2)");
        assertThat(refusal(() -> office.roster("name,ref\nRavi,3\nMeena,3\n"))).startsWith("Row 3,");
        assertThat(refusal(() -> office.roster("name,category\nRavi,U12\nRavi,U16\n")))
                .contains("row 2 too");
    }

    @Test
    void aNearMatchWaitsForAnAnswer() {
        office.roster("José\nZoë\nराम\n");
        String file = "name\nJose\nZoe\nरम\n";

        assertThat(refusal(() -> office.roster(file)))
                .contains("Row 2, column A (name): Jose differs only in accents from José", "Row 3")
                .doesNotContain("Row 4");
        office.answers = Answers.of(List.of("a2"), List.of("all"));
        office.roster(file);

        assertThat(roster()).containsExactly("José", "Zoë", "राम", "Zoe", "रम");
    }

    @Test
    void aRosterFileBringsDetailsUpToDateAndAnEmptyCellChangesNothing() {
        office.roster("name,category,public name\nAsha,U12,A.\n");
        String file = "name,ref,category,public name\nAsha,7,U14,\n";

        assertThat(refusal(() -> office.roster(file))).contains("Asha on the roster has none");
        office.answers = Answers.of(List.of("all"), List.of());
        assertThat(office.roster(file).playersChanged())
                .containsExactly(new ImportReport.Listed(2, "Asha", "7", "A.", "U14"));
        office.answers = Answers.NONE;
        assertThat(office.roster(file).playersChanged()).isEmpty();
        assertThat(roster()).containsExactly("Asha (ref 7)");
    }

    @Test
    void anEntryListEntersPairsOnceAndInOrderOfSeed() {
        String file = "Player 1,Player 2,Seed\nAsha,Ravi,\nMeena,Tara,1E+00\nDev,,\n";
        office.entries(file);

        assertThat(office.entries(file).tournament().entriesAdded()).isEmpty();
        assertThat(office.entries("Ravi & Asha\nIla & Om\n").tournament().entriesAdded())
                .containsExactly("Ila & Om");
        assertThat(office.tournament.entries().seeding())
                .map(office::nameOf)
                .containsExactly("Meena & Tara", "Asha & Ravi", "Dev", "Ila & Om");
        assertThat(refusal(() -> office.entries("name,partner\nUma,Asha\n")))
                .startsWith("Row 2, column A (name): Player Asha is in this tournament already");
    }

    @Test
    void somebodyMergedSinceTheyEnteredIsNotEnteredAgain() {
        office.entries("A Rao\n");
        office.roster("Asha Rao\n");
        office.apply(List.of(new ClubEvent.PlayerMerged(
                office.people().get(0).id(), office.people().get(1).id())));

        assertThat(office.entries("Asha Rao\n").tournament().entriesAdded()).isEmpty();
    }

    private List<String> roster() {
        return office.people().stream().map(Person::described).toList();
    }
}
