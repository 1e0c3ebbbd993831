package org.charkoni.league.club;

import com.ibm.icu.text.Collator;
import com.ibm.icu.text.RuleBasedCollator;
import com.ibm.icu.util.ULocale;
import java.util.Comparator;

/** The alphabetical order of names, in any script, with "Table 9" before "Table 10". */
public final class Collation {
    private static final Collator COLLATOR = collator();

    public static final Comparator<String> ALPHABETICAL = COLLATOR::compare;

    private Collation() {}

    /** Bytes that sort as the name does. Only keys made by one version of ICU's rules can be compared. */
    public static byte[] key(String name) {
        return COLLATOR.getCollationKey(name).toByteArray();
    }

    private static Collator collator() {
        RuleBasedCollator collator = (RuleBasedCollator) Collator.getInstance(ULocale.ROOT);
        collator.setNumericCollation(true);
        return collator.freeze();
    }
}
