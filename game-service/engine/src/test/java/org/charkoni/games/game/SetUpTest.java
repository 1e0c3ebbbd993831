package org.charkoni.games.game;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.charkoni.contracts.refusal.Refused;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetUpTest {
    private static final String FOUR = "south east north west";

    /** A ring of four cells, entered from opposite corners, with a gate at step 3 and one step more to home. */
    private static final String RING = "'board':{'routes':{"
            + "'south':[[0,0],[1,0],[1,1],[0,1],[5,5],[6,6]],'north':[[1,1],[0,1],[0,0],[1,0],[5,5],[6,6]]},"
            + "'safe':[[0,0],[1,1]],'loop':{'first':1,'last':4,'gate':3}}";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "pachisi-stacking | 'position':{'pieces':{'south':[0,0,0,83]}}                     | \"lastSquare\" bars",
                "pachisi-stacking | 'position':{'pieces':{'south':[0,0,0,29],'east':[0,0,0,12]}}   | never leave together",
                "pachisi     | 'position':{'pieces':{'south':[0,0,8,76]}}                          | never leave together",
                "pachisi     | 'position':{'pieces':{'south':[84,84,84,84]}}                       | \"first\" names south",
                "pachisi     | 'position':{'pieces':{'south':[0,0,0,-1]}}                          | from 0 to 84",
                "chaupar     | 'position':{'twins':{'south':[6]}}                                  | played without them",
                "chauka-bara | 'options':{'twins':'off','start':[1,1]},'position':{'twins':{'south':[1]}} | without them",
                "chauka-bara | 'position':{'twins':{'south':[0]}}                                  | off the board",
                "chauka-bara | 'position':{'pieces':{'south':[0,0,0,25]}}                          | \"captureToGoIn\"",
                "chauka-bara | 'position':{'pieces':{'south':[0,2,2,2]},'twins':{'south':[2]}}     | never leave together",
                "ashta-pada  | 'options':{'pieces':1},'position':{'pieces':{'south':[8],'west':[15]}} | never leave together"
            })
    void aPositionThatCannotBePlayedIsRefused(String variant, String fields, String detail) {
        assertThatThrownBy(() -> GameFixture.of(variant, FOUR, fields))
                .isInstanceOf(Refused.class)
                .hasMessageContaining(detail);
    }

    @Test
    void aStartOffTheRouteIsRefusedEvenIfNoSeatUsesIt() {
        String fields = "'options':{'pieces':1,'start':[26]},'position':{'pieces':{'south':[1],'north':[1]}}";
        assertThatThrownBy(() -> GameFixture.of("chauka-bara", "south north", fields))
                .hasMessageContaining("\"start\"");
    }

    @Test
    void aSeatThatIsHomeDoesNotThrowForWhoBegins() {
        GameFixture.of("pachisi", FOUR, "'first':null,'position':{'pieces':{'south':[84,84,84,84]}}")
                .shows("'turn':{'seat':'east','opening':true}");
    }

    @Test
    void onAClubsOwnBoardAPieceLapsOnToItsOwnCellUntilItHasCaptured() {
        String fields = "'options':{'pieces':1," + RING + "},'position':{'pieces':{'south':[2],'north':[1]}}";
        GameFixture.of("chauka-bara", "south north", fields)
                .throwing(2, 2)
                .moving("2 2: 2>2")
                .throwing(1, 2)
                .moving("1 2: 1>4")
                .shows("'pieces':{'south':[0],'north':[4]},'captured':['north'],'turn':{'seat':'north'}")
                .throwing(2, 3)
                .moving("2 3: 4>6")
                .shows("'places':{'north':1,'south':2}");
    }
}
