package org.charkoni.league.standings;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.numbers.fraction.BigFraction;

/** Between the decimals that people write and the fractions that standings are worked out in. */
public final class Exact {
    /** The decimal places shown of a value that has no exact decimal, such as a third. */
    public static final int PLACES = 6;

    private Exact() {}

    /** The decimal to show, without trailing zeros. It may be rounded, so never order by it. */
    public static BigDecimal decimal(BigFraction value) {
        if (isWhole(value)) {
            return new BigDecimal(value.getNumerator());
        }
        BigInteger denominator = value.getDenominator().abs();
        boolean terminates =
                BigInteger.TEN.pow(denominator.bitLength()).mod(denominator).signum() == 0;
        BigDecimal shown = (terminates ? value.bigDecimalValue() : value.bigDecimalValue(PLACES, RoundingMode.HALF_UP))
                .stripTrailingZeros();
        return shown.setScale(Math.max(0, shown.scale()));
    }

    public static BigFraction of(BigDecimal value) {
        return value.scale() <= 0
                ? BigFraction.of(value.toBigIntegerExact())
                : BigFraction.of(value.unscaledValue(), BigInteger.TEN.pow(value.scale()));
    }

    /** Use this, not {@link BigFraction#compareTo}, which orders two negative values by their magnitude. */
    public static int compare(BigFraction a, BigFraction b) {
        return a.getDenominator().equals(b.getDenominator())
                ? a.getNumerator().compareTo(b.getNumerator())
                        * a.getDenominator().signum()
                : a.subtract(b).signum();
    }

    static String text(BigFraction value) {
        return decimal(value).toPlainString();
    }

    static BigFraction min(BigFraction a, BigFraction b) {
        return compare(a, b) <= 0 ? a : b;
    }

    static <T> BigFraction sum(List<T> items, Function<T, BigFraction> value) {
        return sumOver(1, items, value);
    }

    /** Zero if there are no items. */
    static <T> BigFraction mean(List<T> items, Function<T, BigFraction> value) {
        return items.size() == 1 ? value.apply(items.get(0)) : sumOver(Math.max(1, items.size()), items, value);
    }

    /** Reduces once, at the end: reducing is most of what it costs to add fractions. */
    private static <T> BigFraction sumOver(int divisor, List<T> items, Function<T, BigFraction> value) {
        BigInteger numerator = BigInteger.ZERO;
        BigInteger denominator = BigInteger.ONE;
        for (int i = 0; i < items.size(); i++) {
            BigFraction term = value.apply(items.get(i));
            if (term.getDenominator().equals(denominator)) {
                numerator = numerator.add(term.getNumerator());
            } else if (term.signum() != 0) {
                BigInteger widening =
                        term.getDenominator().divide(term.getDenominator().gcd(denominator));
                denominator = denominator.multiply(widening);
                numerator = numerator
                        .multiply(widening)
                        .add(term.getNumerator().multiply(denominator.divide(term.getDenominator())));
            }
        }
        return divisor == 1 && denominator.equals(BigInteger.ONE)
                ? BigFraction.of(numerator)
                : BigFraction.of(numerator, denominator.multiply(BigInteger.valueOf(divisor)));
    }

    private static boolean isWhole(BigFraction value) {
        return value.getDenominator().equals(BigInteger.ONE);
    }
}
