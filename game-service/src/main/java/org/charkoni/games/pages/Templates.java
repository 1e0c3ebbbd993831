package org.charkoni.games.pages;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.time.Instant;
import java.util.List;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.variant.Variant;
import org.charkoni.games.audit.replay.Verdict;
import org.charkoni.games.audit.sheet.Line;

/** The pages and their fragments, in {@code templates/play}. */
@CheckedTemplate(basePath = "play")
final class Templates {
    static final String HTML = "text/html;charset=UTF-8";

    private Templates() {}

    /** {@code now} lets the page correct for a phone whose clock is wrong. */
    static native TemplateInstance play(Table table, Instant now);

    static native TemplateInstance table(Table table);

    static native TemplateInstance replay(Scene scene, List<Line> lines, boolean officiates, boolean tableDice);

    static native TemplateInstance frame(Scene scene);

    static native TemplateInstance verdict(Verdict verdict);

    static native TemplateInstance charts(GameId game, String heading, List<ThrowChart> charts);

    static native TemplateInstance position(Scene scene, Editor editor);

    static native TemplateInstance calculator(
            Editor editor, String title, String variant, String options, String seats, List<Variant> variants);
}
