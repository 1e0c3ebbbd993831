package org.charkoni.deploy.bench.figure;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** A figure as a person reads it, to three significant digits. */
public final class FigureText {
    private FigureText() {}

    public static String of(Figure figure) {
        Target target = figure.target();
        Spread ratios = figure.ratios();
        Spread baseline = figure.baseline();
        List<String> lines = new ArrayList<>();
        lines.add("%s: %s; %s%s %s"
                .formatted(
                        figure.name(),
                        ratios == null ? of(figure.ours()) + " " + figure.unit() : "ratio " + of(ratios),
                        target.on() == null ? "" : target.on() + " ",
                        figure.holds() ? "holds, at" : "MISSES the target of at",
                        target.atLeast() == null
                                ? "most " + of(Objects.requireNonNull(target.atMost()))
                                : "least " + of(target.atLeast())));
        if (baseline != null) {
            lines.add("  ours      " + of(figure.ours()) + " " + figure.unit());
            lines.add("  baseline  " + of(baseline) + " " + figure.unit());
        }
        figure.also().forEach((what, value) -> lines.add("  " + what + "  " + of(value)));
        return String.join(System.lineSeparator(), lines);
    }

    private static String of(Spread spread) {
        return "%s (%s to %s)".formatted(of(spread.median()), of(spread.low()), of(spread.high()));
    }

    private static String of(double value) {
        return new DecimalFormat("#,##0.######", DecimalFormatSymbols.getInstance(Locale.ROOT))
                .format(BigDecimal.valueOf(value).round(new MathContext(3)));
    }
}
