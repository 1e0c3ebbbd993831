package org.charkoni.league.imports;

import com.ibm.icu.text.Normalizer2;
import java.util.regex.Pattern;

/** When two ways of writing a name are the same, and when they nearly are. */
final class Spelling {
    private static final Pattern SPACES = Pattern.compile("\\p{Z}+");
    private static final Pattern APOSTROPHES = Pattern.compile("[\u2018\u2019\u02BC]");
    private static final Pattern DASHES = Pattern.compile("\\p{Pd}");
    /** The accents of Latin, Greek and Cyrillic, and the nukta. An Indian vowel sign is a letter, not an accent. */
    private static final Pattern ACCENTS =
            Pattern.compile("[\\u0300-\\u036F\\u093C\\u09BC\\u0A3C\\u0ABC\\u0B3C\\u0CBC]");

    private Spelling() {}

    /** Without case or spacing. */
    static String key(String name) {
        String folded = SPACES.matcher(Normalizer2.getNFKCCasefoldInstance().normalize(name))
                .replaceAll("");
        return DASHES.matcher(APOSTROPHES.matcher(folded).replaceAll("'")).replaceAll("-");
    }

    /** Without accents too. */
    static String bareKey(String name) {
        return ACCENTS.matcher(Normalizer2.getNFDInstance().normalize(key(name)))
                .replaceAll("")
                .replace('ø', 'o')
                .replace('ł', 'l')
                .replace('đ', 'd')
                .replace('ı', 'i');
    }
}
