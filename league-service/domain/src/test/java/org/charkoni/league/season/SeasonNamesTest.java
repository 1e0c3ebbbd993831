package org.charkoni.league.season;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeasonNamesTest {
    @ParameterizedTest
    @CsvSource({
        "2027,2028",
        "League 2026/27,League 2027/28",
        "2008-09 League,2009-10 League",
        "League 1998/99,League 1999/00",
        "League 1999/00,League 2000/01",
        "U12 Season 9,U12 Season 10",
        "Season 01,Season 02",
        "League,League 2"
    })
    void theNextNameCountsOn(String name, String next) {
        assertThat(SeasonNames.after(name)).isEqualTo(next);
    }
}
