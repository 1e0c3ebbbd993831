package org.charkoni.league.imports;

import static org.charkoni.contracts.refusal.Refusal.Kind.AGAINST_THE_RULES;

import java.util.List;
import java.util.stream.Collectors;
import org.charkoni.contracts.league.LeagueEvent;

/** The events that a file comes to, and the same in words. */
public record ImportPlan(List<LeagueEvent> events, ImportReport report) {
    private static final int MOST_ASKED = 20;

    /** Refuses while a question is open. */
    public List<LeagueEvent> settledEvents() {
        List<ImportReport.Question> open = report.questions();
        if (open.isEmpty()) {
            return events;
        }
        String asked = open.stream()
                .limit(MOST_ASKED)
                .map(ImportReport.Question::detail)
                .collect(Collectors.joining("\n"));
        String more = open.size() > MOST_ASKED ? "\nA dry run lists all " + open.size() + " questions." : "";
        String cell = open.get(0).cell();
        throw AGAINST_THE_RULES
                .because(
                        "near-match",
                        "%s%s\nSend the file again with an answer for each cell, such as ?same=%s or ?different=%s, or with ?same=all or ?different=all."
                                .formatted(asked, more, cell, cell))
                .raised();
    }
}
